/** Strafing and bombing, as the numbers and weapons of area attacks (pp. 173–174, 182–183). */

import type { AreaWeapon } from '../area/weapon.ts';
import { A_POINT } from '../artillery/onTable.ts';
import { type Attack, engage, type Target } from '../attack/attack.ts';
import { aim, type TargetNumber } from '../attack/targetNumber.ts';
import { attackValue, overheatUsed, pointsOf, specialAtRange } from '../attack/weapons.ts';
import type { DamageValue } from '../card/damage.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, factsOf, isInFlight, type UnitFacts } from '../unit/facts.ts';
import { adjust, impossible, override, part, type Ruling, sum, type Working } from '../working.ts';
import { BOMBS, type BombName, bombWeapon } from './bombs.ts';

export interface Strafe {
  weapon: AreaWeapon;
  /** What each hit deals, before the target's armor. */
  damage: Working;
  /** For the attacker's `HeatRound`. */
  overheat: number;
}

export interface BombRun {
  bomb: BombName;
  /** A friend's TAG has marked the spot in this round. */
  marked?: boolean;
  attack: Attack;
}

/** Aerospace units in flight and VTOLs. Battle armor that flies may drop bombs too. */
export function makesRuns(unit: UnitFacts): boolean {
  return isInFlight(unit) || (unit.airborne && unit.motive === 'v');
}

const CANNOT_RUN = impossible(
  'grounded',
  'Only an aerospace unit or a VTOL in the air strafes or drops bombs.',
);

function halved(value: DamageValue): number {
  return value === 0 ? 0 : Math.max(1, Math.ceil(pointsOf(value) / 2));
}

/** The number against one unit in the strip, with that unit's terrain in `attack`. */
export function strafeNumber(
  attacker: Combatant,
  target: Target,
  attack: Attack,
  rules: RuleSwitches,
): Ruling<TargetNumber> {
  const engagement = engage(attacker, target, attack, rules, 'strafe');
  if (!makesRuns(engagement.attacker)) return CANNOT_RUN;
  return engagement.attacker.type === 'BA'
    ? impossible('wrongAttack', 'Battle armor does not strafe.')
    : aim(engagement);
}

/** What a strafe deals to each unit that it hits. */
export function aimStrafe(attacker: Combatant, attack: Attack, rules: RuleSwitches): Ruling<Strafe> {
  const number = strafeNumber(attacker, A_POINT, attack, rules);
  if (!number.allowed) return number;
  const engagement = engage(attacker, A_POINT, attack, rules, 'strafe');
  const value = attackValue(engagement);
  if (value === null) return impossible('damageUnknown', "Enter the attacker's damage value for this range.");
  const whole = sum(part('Damage', value === 0 ? 0 : Math.max(1, pointsOf(value))));
  const fired = engagement.weapons.has('energyOnly') ? whole : adjust(whole, 'Strafe', halved(value));
  const overheat = overheatUsed(engagement);
  const damage = override(sum(...fired.parts, part('Overheat', overheat)), attack.overrides?.damage);
  const heat = halved(specialAtRange(engagement, 'heatWeapon'));
  // Reflective armor halves every strafe, as it halves the fire of a unit with ENE.
  const weapon: AreaWeapon = {
    label: 'Strafe',
    pattern: 'strip',
    rings: [{ damage: damage.total }],
    specials: ['ENE'],
    ...(heat > 0 && { heat }),
  };
  return { allowed: true, weapon, damage, overheat };
}

/** One bomb at a point. Nothing about what stands there counts. */
export function aimBomb(
  attacker: Combatant,
  { bomb, marked, attack }: BombRun,
  rules: RuleSwitches,
): Ruling<{ weapon: AreaWeapon; number: TargetNumber }> {
  const facts = factsOf(attacker, rules);
  if (!makesRuns(facts)) return CANNOT_RUN;
  const { label, guided = 0 } = BOMBS.rows[bomb];
  const weapon = bombWeapon(bomb, facts.altitude);
  if (!weapon)
    return impossible('notDropped', `${label} is not dropped on a point, and is left to the players.`);
  const engagement = engage(attacker, A_POINT, attack, rules, 'bombing');
  const number = aim({ ...engagement, guidance: part(label, marked ? guided : 0) });
  return number.allowed ? { allowed: true, weapon, number } : number;
}
