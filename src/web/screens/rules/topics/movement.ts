import { TMM_BY_MOVE } from '../../../../rules/card/move.ts';
import { ARCS } from '../../../../rules/movement/arcs.ts';
import {
  BARRIERS,
  CLIMB_COSTS,
  MOVE_TERRAINS,
  type MoveTerrain,
  TERRAIN_COSTS,
  type TerrainCost,
  terrainExtra,
} from '../../../../rules/movement/cost.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { HEAT_NOTES, HEAT_SCALE, HEAT_STEPS } from '../../../../rules/unit/heat.ts';
import { MOVEMENT, MOVEMENT_NOTES, type MoveModeRow } from '../../../../rules/unit/moveModes.ts';
import { signed } from '../../../../rules/working.ts';
import { ArcsFigure } from '../ArcsFigure.tsx';
import { type Section, section, signedInches, type Topic } from '../topic.ts';

function toHitIt({ addsTmm, toHitIt: value }: MoveModeRow): string {
  if (!addsTmm) return signed(value);
  return value === 0 ? 'TMM' : `TMM ${signed(value)}`;
}

export const MOVEMENT_MODES: Section = section(MOVEMENT, {
  head: ['Mode', 'Own attacks', 'To hit it'],
  rows: Object.values(MOVEMENT.rows).map((mode) => ({
    label: mode.label,
    text: mode.text,
    cells: [mode.ownAttacks === null ? 'None' : signed(mode.ownAttacks), toHitIt(mode)],
  })),
  notes: [MOVEMENT_NOTES.rows.infantry],
});

/** These stay off the cheat sheet, which has only two sides. */
const SOFT_GROUND = MOVE_TERRAINS.filter((terrain) => TERRAIN_COSTS.rows[terrain].barrier === 'sand');

function terrainCosts(terrains: readonly MoveTerrain[], rules: RuleSwitches): Section {
  const costs: TerrainCost[] = terrains.map((terrain) => TERRAIN_COSTS.rows[terrain]);
  return section(TERRAIN_COSTS, {
    head: ['Terrain', 'Extra for each inch'],
    rows: terrains.map((terrain) => ({
      label: TERRAIN_COSTS.rows[terrain].label,
      cells: [signedInches(terrainExtra(terrain, rules))],
    })),
    notes: [MOVEMENT_NOTES.rows.costs, ...new Set(costs.flatMap(({ note }) => note ?? []))],
  });
}

function sections(rules: RuleSwitches): Section[] {
  const { jumping, facing, otherUnits, tmm } = MOVEMENT_NOTES.rows;
  return [
    MOVEMENT_MODES,
    terrainCosts(
      MOVE_TERRAINS.filter((terrain) => !SOFT_GROUND.includes(terrain)),
      rules,
    ),
    { ...terrainCosts(SOFT_GROUND, rules), title: 'Wheels on soft ground', screenOnly: true },
    section(TERRAIN_COSTS, {
      title: 'Who may not enter',
      rows: Object.values(BARRIERS)
        .filter((barrier) => barrier !== BARRIERS.sand)
        .map(({ label, text }) => ({ label, text: `${text}.` })),
    }),
    section(CLIMB_COSTS, {
      head: ['Unit', 'Extra for each inch', 'Most for 1" forward'],
      rows: Object.values(CLIMB_COSTS.rows).map(({ label, extra, steepest }) => ({
        label,
        cells: [signedInches(extra), steepest === null ? 'Any' : `${steepest}"`],
      })),
    }),
    section(MOVEMENT_NOTES, {
      title: 'Jumping, facing and other units',
      notes: [jumping, facing, otherUnits],
    }),
    section(ARCS, {
      title: 'Firing arcs and the rear hexside',
      Figure: ArcsFigure,
      rows: Object.values(ARCS.rows),
    }),
    section(MOVEMENT, {
      title: 'TMM by Move',
      head: ['Move', 'TMM'],
      rows: TMM_BY_MOVE.map((row) => ({ label: row.label, cells: [row.tmm] })),
      notes: [tmm],
    }),
    section(HEAT_SCALE, {
      head: ['Heat', 'Weapon attacks', 'Ground Move', 'With TSM', 'Ground TMM'],
      rows: HEAT_SCALE.rows.map((level) => ({
        label: String(level.heat),
        cells: [
          signed(level.weaponAttacks),
          signedInches(level.groundMove),
          signedInches(level.groundMoveWithTsm),
          signed(level.groundTmm),
        ],
      })),
      notes: Object.values(HEAT_NOTES.rows),
    }),
  ];
}

export const END_HEAT: Section = section(HEAT_STEPS, {
  notes: HEAT_STEPS.rows.map((step, index) => `${index + 1}. ${step}`),
});

export const MOVEMENT_TOPIC: Topic = {
  segment: 'movement',
  title: 'Movement',
  hint: 'Modes, terrain, jumping, arcs and heat',
  icon: 'units',
  calculators: ['move-cost'],
  sections,
};
