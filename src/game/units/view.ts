import { SPECIAL_CODES } from '../../rules/abilities/table.ts';
import type { Spent } from '../../rules/abilities/uses.ts';
import type { Condition } from '../../rules/card/condition.ts';
import type { Viewing } from '../engine/concern.ts';
import { allPlayers } from '../engine/lookup.ts';
import { byId, eachOf, shown, shownKeys } from '../engine/shown.ts';
import type { CardChange } from './changes.ts';
import type { Unit } from './unit.ts';
import { hasReserves } from './unit.ts';

export interface UnitsView {
  units: Readonly<Record<string, Unit>>;
}

const spent = shownKeys<Spent>(SPECIAL_CODES);
const condition = shown<Condition>({
  lostArmor: true,
  lostStructure: true,
  heat: true,
  effects: true,
  spent,
  armSpent: true,
});
const rolled = { roll: true, result: true } as const;

export const shownChanges = eachOf(
  shown<CardChange>({
    key: true,
    from: true,
    to: true,
    effect: true,
    heat: true,
    damage: true,
    text: true,
    harm: shown({ criticals: eachOf(shown(rolled)), motive: shown(rolled), crashed: true, destroyed: true }),
    corrections: eachOf(shown({ key: true, from: true, to: true, before: true, after: true })),
  }),
);

const shownUnits = byId(
  shown<Unit>({
    id: true,
    tag: true,
    card: shown({
      name: true,
      type: true,
      size: true,
      move: true,
      damage: true,
      overheat: true,
      armor: true,
      structure: true,
      specials: true,
      skill: true,
      basePoints: true,
      role: true,
      year: true,
      threshold: true,
      arcs: true,
    }),
    nickname: true,
    pilot: true,
    abilities: true,
    commander: true,
    cameAsWreck: true,
    withdrawn: true,
    startedHullDown: true,
    pilotAbilities: true,
    pilotUses: eachOf(shown({ of: true, round: true })),
    quarryId: true,
    condition,
    conditionInCombat: condition,
    pending: shown({ armor: true, structure: true, effects: true, spent, armSpent: true }),
    move: shown({
      mode: true,
      charge: shown({ kind: true, targetId: true, inches: true }),
      inWater: true,
      submerged: true,
      landed: true,
      altitude: true,
      hullDown: true,
      inFire: shown({ path: true, pieceId: true, contactInches: true }),
    }),
    combat: shown({ attacks: true, fired: true, overheat: true, weaponHeat: true, engulfed: true }),
    flight: shown({ level: true, capped: true }),
    washedTo: true,
    descent: shown({ from: true, to: true }),
    bombs: true,
    markers: true,
    pendingMarkers: true,
    aboard: shown({ carrierId: true, berth: true, lost: true }),
    transfer: shown({ kind: true, carrierId: true, berth: true, fromAir: true }),
    runsHot: true,
    stealthOff: true,
    stealthSwitches: true,
    changes: true,
    changeFacts: shownChanges,
  }),
);

/** Every unit but other sides' reserves. */
export function unitsView({ battle, audience }: Viewing): UnitsView {
  const sides = battle.sides.filter(({ id, players }) => !audience.includes(id) && players.some(hasReserves));
  if (sides.length === 0) return { units: shownUnits(battle.units) };
  const units = { ...shownUnits(battle.units) };
  const lances = allPlayers({ sides }).flatMap(({ force }) => force);
  for (const { reserve, unitIds } of lances) if (reserve) for (const unitId of unitIds) delete units[unitId];
  return { units };
}
