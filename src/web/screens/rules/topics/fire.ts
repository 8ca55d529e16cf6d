import { capitalised } from '../../../../common/words.ts';
import { FIRE_NOTES, FIRE_STEPS } from '../../../../rules/fire/field.ts';
import { IGNITION_MODIFIERS } from '../../../../rules/fire/ignition.ts';
import { SMOKE, SMOKE_DENSITIES, SMOKE_NOTES } from '../../../../rules/fire/smoke.ts';
import { BUILDING_USES, TERRAIN, TERRAIN_NOTES, type TerrainRow } from '../../../../rules/fire/terrain.ts';
import { CONDITION_LABELS, CONDITIONS, WIND, type WindRow } from '../../../../rules/fire/weather.ts';
import type { RuleSwitches } from '../../../../rules/switches.ts';
import { signed } from '../../../../rules/working.ts';
import { blockingDepth } from '../../../parts/attack/blockingDepth.ts';
import { modifierRows, type Row, type Section, section, switchRow, type Topic } from '../topic.ts';

const NO_NUMBER = { infernoOnly: 'Inferno', never: 'Never' };

function factorText({ factor }: TerrainRow): string | number {
  if (factor === null || typeof factor === 'number') return factor ?? '–';
  return BUILDING_USES.map((use) => factor[use]).join('/');
}

function terrainRow(row: TerrainRow): Row {
  const { label, ignites, smoke } = row;
  const numbers =
    typeof ignites === 'string' ? NO_NUMBER[ignites] : `${ignites.deliberate}/${ignites.accidental}`;
  return { label, cells: [factorText(row), numbers, ignites === 'never' ? '–' : capitalised(smoke)] };
}

const WIND_LINES: Record<string, (wind: WindRow) => string> = {
  '1D6': ({ rolls }) => rolls.join('–'),
  'Weapon attacks': ({ weaponAttacks }) => signed(weaponAttacks),
  Ignition: ({ ignition }) => signed(ignition),
  'Smoke drifts': ({ driftInches }) => `${driftInches}"`,
  'Dissipation roll': ({ dissipation }) => signed(dissipation),
  'A fire jumps': ({ jumpInches }) => (jumpInches === null ? '–' : `${jumpInches}"`),
};

const WEATHER: Section[] = [
  section(WIND, {
    head: ['Force', ...Object.keys(WIND.rows)],
    rows: Object.entries(WIND_LINES).map(([label, cell]) => ({
      label,
      cells: Object.values(WIND.rows).map(cell),
    })),
    notes: [FIRE_NOTES.rows.wind],
  }),
  section(CONDITIONS, {
    title: 'Weather and ground',
    head: ['Condition', 'Ignition', 'Weapon attacks'],
    rows: CONDITIONS.rows.map(({ anyOf, ignition, weaponAttacks }) => ({
      label: capitalised(anyOf.map((each) => CONDITION_LABELS[each].toLowerCase()).join(' or ')),
      cells: [ignition === null ? 'Never' : signed(ignition), signed(weaponAttacks)],
    })),
  }),
];

function endPhase(rules: RuleSwitches): Section {
  const rolled = rules.dissipationRolls === 'on';
  const steps = Object.values(FIRE_STEPS.rows).filter(
    (step) => rolled || step !== FIRE_STEPS.rows.dissipation,
  );
  return section(FIRE_STEPS, {
    rows: [
      ...steps.map(({ label, text }, index) => ({ label: `${index + 1}. ${label}`, text })),
      switchRow(rolled ? 'dissipation' : 'dissipationRolls', rules),
    ],
  });
}

function sections(rules: RuleSwitches): Section[] {
  const notes = FIRE_NOTES.rows;
  return [
    section(FIRE_NOTES, {
      title: 'Starting a fire',
      notes: [notes.deliberate, notes.accidental, notes.inferno],
    }),
    section(TERRAIN, {
      title: 'Terrain that burns',
      head: ['Terrain', 'TF or CF', 'Ignites on', 'Smoke'],
      rows: Object.values(TERRAIN.rows).map(terrainRow),
      notes: [
        `Ignition numbers are deliberate/accidental. A building's CF is ${BUILDING_USES.join('/')}.`,
        ...Object.values(TERRAIN_NOTES.rows),
      ],
    }),
    section(IGNITION_MODIFIERS, {
      rows: modifierRows(IGNITION_MODIFIERS),
    }),
    ...WEATHER,
    section(SMOKE, {
      head: ['Smoke', 'Height', 'Attacks', 'Blocks sight'],
      rows: SMOKE_DENSITIES.map((density) => {
        const { label, heightInches, modifier } = SMOKE.rows[density];
        return { label, cells: [`${heightInches}"`, signed(modifier), blockingDepth(density, rules)] };
      }),
      notes: [...Object.values(SMOKE_NOTES.rows), notes.smokeRounds],
    }),
    section(FIRE_NOTES, {
      title: 'Units in fire',
      rows: [switchRow('fireAffects', rules)],
      notes: [notes.units],
    }),
    section(FIRE_NOTES, {
      title: 'Putting fires out',
      rows: [switchRow('blastException', rules)],
      notes: [notes.blast, notes.infantry, notes.ff],
    }),
    endPhase(rules),
  ];
}

export const FIRE_TOPIC: Topic = {
  segment: 'fire',
  title: 'Fire and smoke',
  hint: 'Ignition, wind and the End Phase',
  icon: 'field',
  calculators: [],
  sections,
};
