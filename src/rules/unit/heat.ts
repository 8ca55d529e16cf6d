import { abilitiesOf } from '../abilities/abilities.ts';
import { tracksHeat, type UnitType } from '../card/card.ts';
import { PAGES } from '../pages.ts';
import { type Piloted, pilotOf } from '../pilots/pilot.ts';
import { adjust, part, sum, table, type Working } from '../working.ts';

export const SHUTDOWN_HEAT = 4;
/** The most heat that HT attacks give one unit in a round. */
export const WEAPON_HEAT_LIMIT = 2;

export interface HeatLevel {
  heat: number;
  weaponAttacks: number;
  groundMove: number;
  groundMoveWithTsm: number;
  groundTmm: number;
}

/** The levels below shutdown. A shut-down unit is immobile and makes no attack. */
export const HEAT_SCALE = table<readonly HeatLevel[]>('Heat', PAGES.heat, [
  { heat: 1, weaponAttacks: 1, groundMove: -2, groundMoveWithTsm: 2, groundTmm: 0 },
  { heat: 2, weaponAttacks: 2, groundMove: -4, groundMoveWithTsm: -2, groundTmm: -1 },
  { heat: 3, weaponAttacks: 3, groundMove: -6, groundMoveWithTsm: -4, groundTmm: -1 },
]);

export const HEAT_NOTES = table('Heat', PAGES.heat, {
  who: "Only 'Mechs and aerospace fighters track heat.",
  shutdown: `At ${SHUTDOWN_HEAT} a unit shuts down: it is immobile and makes no attack.`,
  spared: 'Below that, heat touches neither jumps nor physical attacks.',
});

export const HEAT_STEPS = table('Heat in the End Phase', PAGES.heat, [
  "Add the overheat used, and 1 for a 'Mech that fires with an Engine Hit.",
  'Take 1 off for standing in water 1" or deeper.',
  'Go to 0 if the unit fired no weapons or was shut down. It restarts.',
  `Add outside heat: at most ${WEAPON_HEAT_LIMIT} from HT attacks, and 1 from fire. At ${SHUTDOWN_HEAT} it shuts down.`,
  "A 'Mech with TSM may then choose to gain 1 more.",
]);

export function heatLevel(heat: number): HeatLevel | undefined {
  return HEAT_SCALE.rows.find((row) => row.heat === heat);
}

/** The heat at which this unit shuts down. */
export function shutdownHeat(unit: Piloted): number {
  return SHUTDOWN_HEAT + Number(pilotOf(unit).with('heatTolerant') !== undefined);
}

/** The highest that any unit's heat goes. */
export const HIGHEST_HEAT = SHUTDOWN_HEAT + 1;

/** A condition with no more heat than the scale of a pilot with these abilities has. */
export function withinScale<C extends { heat: number }>(
  condition: C,
  pilotAbilities: Piloted['pilotAbilities'],
): C {
  return { ...condition, heat: Math.min(condition.heat, shutdownHeat({ pilotAbilities })) };
}

/** What its heat counts as on the scale. */
export function feltHeat(unit: Piloted & { heat: number }): number {
  return Math.max(0, unit.heat - (shutdownHeat(unit) - SHUTDOWN_HEAT));
}

/** What a unit did and met in a round, as far as heat cares. */
export interface HeatRound {
  /** It made a weapon attack. Physical attacks do not count. */
  fired: boolean;
  overheat?: number;
  inWater?: boolean;
  /** From all the HT attacks that hit it. */
  weaponHeat?: number;
  inFire?: boolean;
  /** A unit with TSM chooses to gain 1 heat, after every other step. */
  runHot?: boolean;
  /** The 2D6 that `engineRollDue` asks for. */
  engineRoll?: number;
}

export interface HeatFacts extends Piloted {
  type: UnitType;
  specials: readonly string[];
  heat: number;
  engineHits: number;
}

/** The 2D6 on which a damaged combustion engine blows up (p. 77). */
export const ENGINE_EXPLODES_ON = 12;

export function mayRunHot({ type, specials }: Pick<HeatFacts, 'type' | 'specials'>): boolean {
  return tracksHeat(type) && abilitiesOf(specials).has('runsHot');
}

/** Whether it fired on a damaged combustion engine, and so rolls in this End Phase instead of gaining heat. */
export function engineRollDue(unit: HeatFacts, { fired }: Pick<HeatRound, 'fired'>): boolean {
  return (
    fired &&
    unit.engineHits > 0 &&
    tracksHeat(unit.type) &&
    abilitiesOf(unit.specials).has('combustionEngine')
  );
}

/** A unit's heat after the End Phase. */
export function endHeat(unit: HeatFacts, round: HeatRound): Working {
  if (!tracksHeat(unit.type)) return sum(part('Tracks no heat', 0));
  let heat = sum(
    part('Heat', unit.heat),
    part('Overheat', round.overheat ?? 0),
    round.fired &&
      unit.engineHits > 0 &&
      unit.type !== 'AF' &&
      !engineRollDue(unit, round) &&
      part('Engine Hit', 1),
  );
  if (round.inWater) heat = adjust(heat, 'In water', Math.max(0, heat.total - 1));
  if (unit.heat >= shutdownHeat(unit)) heat = adjust(heat, 'Restart', 0);
  else if (!round.fired) heat = adjust(heat, 'Held fire', 0);
  if (!abilitiesOf(unit.specials).has('fireproof')) {
    const weapons = part('HT attacks', Math.min(WEAPON_HEAT_LIMIT, round.weaponHeat ?? 0));
    heat = sum(...heat.parts, weapons, round.inFire && part('Fire', 1));
  }
  if (round.runHot && mayRunHot(unit)) heat = adjust(heat, 'Runs hot', heat.total + 1);
  return adjust(heat, 'Top of the scale', Math.min(shutdownHeat(unit), heat.total));
}
