/** What flight forbids, and what it adds to a target number (pp. 181–188). */

import { type AirBand, ALTITUDES, ASSUMED_ALTITUDE } from '../unit/altitude.ts';
import { isAerospace, isInFlight, staysInSpace } from '../unit/facts.ts';
import { type Impossible, impossible, type Part, part, table } from '../working.ts';
import { type Engagement, RANGES } from './attack.ts';

export const AIR_RANGES: Record<AirBand, { label: string; modifier: number }> = {
  ...RANGES.rows,
  extreme: { label: 'Extreme', modifier: 6 },
};

export const AIR_MODIFIERS = table('Aerospace modifiers', '181–188', {
  strike: { label: 'Strike', value: 1, text: 'At one unit within 1" of the flight path' },
  strafe: { label: 'Strafe', value: 3, text: 'At each unit in a strip 10" by 2" along the path' },
  inFlight: { label: 'Target in flight', value: 2, text: 'In place of its TMM and of all terrain' },
  dropShip: { label: 'DropShip', value: -2, text: 'The target is a DropShip in flight' },
  smallCraft: { label: 'Small craft', value: -1, text: 'The target is a small craft in flight' },
  tailing: {
    label: 'Tailing',
    value: -2,
    text: 'Only the attacker passed its Control Roll. It is a rear hit too',
  },
  crewHit: { label: 'Crew Hit', value: 2, text: 'On its attacks and its Control Rolls' },
});

export function airPart(name: keyof typeof AIR_MODIFIERS.rows, applies = false): Part | false {
  const { label, value } = AIR_MODIFIERS.rows[name];
  return applies && part(label, value);
}

/** A DropShip or small craft in flight has a modifier of its own, in place of the one for LG and larger. */
export function craftPart({ target }: Engagement): Part | false {
  if (!isInFlight(target)) return false;
  return (
    airPart('dropShip', target.type === 'DS' || target.type === 'DA') ||
    airPart('smallCraft', target.type === 'SC')
  );
}

export function airParts(engagement: Engagement): (Part | false)[] {
  const { air, attack, attacker, target } = engagement;
  return [
    airPart('strike', air === 'strike' && !engagement.artillery),
    airPart('strafe', air === 'strafe'),
    airPart('inFlight', isInFlight(target)),
    craftPart(engagement),
    airPart('tailing', air === 'airToAir' && attack.position === 'tailing'),
    airPart('crewHit', attacker.crewHit),
  ];
}

function runBar({ air, attack, attacker, target, kind }: Engagement): Impossible | null {
  if (air !== 'strafe' && air !== 'bombing') return null;
  if (!attacker.airborne) return impossible('grounded', 'Only a unit in the air strafes or drops bombs.');
  if (isInFlight(target)) return impossible('targetAirborne', 'That attack reaches only the ground.');
  if (kind !== 'weapon' || attack.extra)
    return impossible('wrongAttack', 'That attack is made with forward weapons.');
  const { strafes } = ALTITUDES.rows[attacker.altitude ?? ASSUMED_ALTITUDE];
  return air === 'strafe' && !strafes
    ? impossible('tooHigh', 'A unit strafes only from Low altitude.')
    : null;
}

function positionBar({ air, attack, attacker, kind, battery }: Engagement): Impossible | null {
  const isTailed = air === 'airToAir' && attack.position === 'tailed';
  if (kind === 'rearWeapons' && isInFlight(attacker) && !isTailed)
    return impossible('notTailed', 'A fighter fires its REAR weapons only at a unit that is tailing it.');
  if (air !== 'airToAir') return null;
  if (attack.position === 'lost')
    return impossible('lostContact', 'Both failed their Control Rolls, so neither fires at the other.');
  return isTailed && kind !== 'rearWeapons' && !/^(rear|aft)/i.test(battery?.arc ?? '')
    ? impossible('tailed', 'A unit that is tailed answers only with REAR weapons.')
    : null;
}

export function airBar(engagement: Engagement): Impossible | null {
  const { air, attacker, target, attack, band, battery, kind, physical } = engagement;
  if (attack.battery !== undefined && !battery && attacker.damage !== null)
    return impossible('noSuchArc', `This unit has no weapons left in an arc called ${attack.battery}.`);
  if (!air) return null;
  if (physical) {
    return attacker.airborne
      ? impossible('airborne', 'A unit in the air makes no physical attack.')
      : impossible('targetAirborne', 'No physical attack reaches an aerospace unit in flight.');
  }
  if (kind === 'indirect' && !engagement.artillery)
    return impossible('indirectInAir', 'Indirect fire goes from the ground to the ground.');
  const bar = runBar(engagement) ?? positionBar(engagement);
  if (bar || band) return bar;
  const { label, inches } = ALTITUDES.rows[target.altitude ?? ASSUMED_ALTITUDE];
  const { upToInches } = RANGES.rows.long;
  if (air === 'groundToAir')
    return impossible(
      'outOfRange',
      `Out of range: ${label} altitude adds ${inches}", and Long ends at ${upToInches}".`,
    );
  return air === 'airToAir'
    ? impossible(
        'outOfRange',
        'Out of range: each step of altitude between them is one band more, and Extreme is the last.',
      )
    : impossible('outOfRange', `Out of range: Long ends at ${upToInches}".`);
}

/** What the number assumes, and the rules that bear on it and are left to the players. */
export function airCaveats(engagement: Engagement): string[] {
  const { air, attack, attacker, target, band, battery, attackerAbilities } = engagement;
  if (!air && !isAerospace(attacker)) return [];
  const assumed = ALTITUDES.rows[ASSUMED_ALTITUDE].label;
  const duel = air === 'airToAir';
  const weather = (attack.windForce ?? 0) > 0 || (attack.conditions ?? []).length > 0;
  const caveats = [
    [attacker, target].some(staysInSpace) &&
      'Combat in space is left to the players. This is the number in an atmosphere.',
    isInFlight(attacker) &&
      !attacker.altitude &&
      `The attacker has no altitude yet, so this is for ${assumed}.`,
    isInFlight(target) && !target.altitude && `The target has no altitude yet, so this is for ${assumed}.`,
    duel && !isInFlight(target) && `A VTOL or WiGE is counted as at ${assumed} altitude.`,
    duel && isInFlight(target) && !attack.position && 'No Control Rolls have been made, so this is head-on.',
    air &&
      !duel &&
      band === 'extreme' &&
      'Attacks on the ground from Extreme altitude need the optional Extreme range.',
    air === 'groundToAir' &&
      attackerAbilities.find('network') &&
      'A network is not counted against a unit in flight.',
    isInFlight(attacker) && weather && 'The weather is not counted for a unit in flight.',
    isAerospace(attacker) &&
      !attacker.airborne &&
      'The app has no rules for the attacks of a landed craft, and counts it as a ground unit.',
    battery?.capital && 'The app does not know the modifiers of capital weapons.',
    duel && attackerAbilities.named('NC3') && 'NC3 is not counted: it is −1 if the craft is linked.',
  ];
  return caveats.filter((caveat) => typeof caveat === 'string');
}
