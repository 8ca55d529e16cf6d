/** What kind of attack it is when either end flies on Thrust, and at what range (pp. 181–188). */

import { familyOf } from '../card/card.ts';
import { type AirBand, ALTITUDES, ASSUMED_ALTITUDE, stepsAbove } from '../unit/altitude.ts';
import { type Battery, batteriesOf } from '../unit/arcs.ts';
import { type Combatant, hovers, isInFlight, type UnitFacts } from '../unit/facts.ts';
import type { Attack, RangeBand } from './attack.ts';

/** The attacks on the ground that have no one target. */
export type AirRun = 'strafe' | 'bombing';
export type AirMode = AirRun | 'strike' | 'airToAir' | 'groundToAir';

/** Where the Control Rolls of an engagement have put the attacker. */
export const POSITIONS = ['headOn', 'tailing', 'tailed', 'lost'] as const;
export type Position = (typeof POSITIONS)[number];

/** In the order of a card's damage values. */
export const AIR_BANDS = ['short', 'medium', 'long', 'extreme'] as const;

/** A VTOL or WiGE in the air. Battle armor that flies is still a target on the ground. */
function isAloft(unit: UnitFacts): boolean {
  return unit.airborne && hovers(unit.motive) && familyOf(unit.type) === 'vehicle';
}

/** Undefined for an attack that has nothing to do with the air. */
export function airModeOf(attacker: UnitFacts, target: UnitFacts): AirMode | undefined {
  if (!isInFlight(attacker)) return isInFlight(target) ? 'groundToAir' : undefined;
  return isInFlight(target) || isAloft(target) ? 'airToAir' : 'strike';
}

/** Null when the target is out of reach. From the ground, a `range` counts the altitude's inches already, and `inches` do not. */
export function airBand(
  mode: AirMode,
  attacker: UnitFacts,
  target: UnitFacts,
  { inches, range = 'short' }: Attack,
  bandAt: (inches: number) => RangeBand | null,
): AirBand | null {
  const [own, theirs] = [attacker.altitude ?? ASSUMED_ALTITUDE, target.altitude ?? ASSUMED_ALTITUDE];
  const measured = inches === undefined ? range : (bandAt(inches) ?? 'extreme');
  if (mode === 'airToAir')
    return AIR_BANDS[AIR_BANDS.indexOf(measured) + Math.abs(stepsAbove(own, theirs))] ?? null;
  if (isInFlight(attacker)) return ALTITUDES.rows[own].band;
  if (measured === 'extreme') return null;
  // A VTOL's range is its height.
  if (mode !== 'groundToAir') return measured;
  const nearest = bandAt(ALTITUDES.rows[theirs].inches + (inches ?? 0));
  return nearest && AIR_BANDS.indexOf(measured) > AIR_BANDS.indexOf(nearest) ? measured : nearest;
}

const IN_SIGHT: Attack = {
  inches: undefined,
  smokeInches: undefined,
  networkRange: undefined,
  networkInches: undefined,
};
const NO_TERRAIN: Attack = {
  woods: undefined,
  woodsInches: undefined,
  smoke: undefined,
  partialCover: undefined,
  hullDown: undefined,
  stance: undefined,
};

/** Terrain counts on the ground, and under a strike or a strafe. */
export function hasTerrain({ air }: { air?: AirMode }): boolean {
  return !air || air === 'strike' || air === 'strafe';
}

/** The attack without what does not count in the air. */
export function flownAttack(attack: Attack, mode: AirMode): Attack {
  return {
    ...attack,
    ...IN_SIGHT,
    ...(hasTerrain({ air: mode }) ? { woodsInches: undefined } : NO_TERRAIN),
    ...(mode === 'bombing' && { areaEffect: true }),
    fromRear: mode === 'airToAir' && attack.position === 'tailing',
  };
}

/** The weapons that a large craft fires: those that the attack names, or else its first. */
export function batteryOf(attacker: Combatant, { battery }: Attack): Battery | undefined {
  if (!('card' in attacker)) return undefined;
  const batteries = batteriesOf(attacker.card, attacker.condition.effects);
  return battery === undefined ? batteries[0] : batteries.find(({ name }) => name === battery);
}

/** A large craft has the damage and the specials of the weapons that it fires. */
export function firing(unit: UnitFacts, battery: Battery | undefined): UnitFacts {
  return battery
    ? { ...unit, damage: battery.damage, specials: [...unit.specials, ...battery.specials] }
    : unit;
}
