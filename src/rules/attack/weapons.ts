import type { Abilities } from '../abilities/abilities.ts';
import { abilitiesOf } from '../abilities/abilities.ts';
import type { Trait } from '../abilities/ability.ts';
import { parseSpecial, printSpecial, turretSpecials } from '../abilities/specials.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { SHUTDOWN_HEAT } from '../unit/heat.ts';
import { type Engagement, isPhysical, RANGE_BANDS } from './attack.ts';

function firesHullDown({ attack, kind, rules }: Engagement): boolean {
  return attack.attackerHullDown === true && rules.hullDown === 'full' && !isPhysical(kind);
}

export function firesTurretOnly(engagement: Engagement): boolean {
  return firesHullDown(engagement) && familyOf(engagement.attacker.type) === 'vehicle';
}

function atRange(values: readonly DamageValue[], { band }: Engagement): DamageValue {
  return (band && values[RANGE_BANDS.indexOf(band)]) ?? 0;
}

/** The specials whose weapons can fire. */
function usableWeapons(engagement: Engagement): Abilities {
  const { attacker, attackerAbilities } = engagement;
  return firesTurretOnly(engagement)
    ? abilitiesOf(turretSpecials(attacker.specials).map(printSpecial))
    : attackerAbilities;
}

/** The attacker's value for a special such as HT or FLK, at this range. */
export function specialAtRange(engagement: Engagement, weapon: Trait): DamageValue {
  return atRange(usableWeapons(engagement).valuesOf(weapon), engagement);
}

function turretValue(engagement: Engagement): DamageValue {
  const values = engagement.attacker.specials
    .map(parseSpecial)
    .filter((special) => special.kind === 'turret')
    .map((turret) =>
      atRange(
        turret.values.map((value) => (value === '-' ? 0 : value)),
        engagement,
      ),
    );
  const points = values.reduce<number>((total, value) => total + (value === MINIMAL ? 0 : value), 0);
  return points === 0 && values.includes(MINIMAL) ? MINIMAL : points;
}

function cardValue(engagement: Engagement): DamageValue | null {
  const { attacker, kind } = engagement;
  if (attacker.damage === null) return null;
  if (kind === 'antiMech') return attacker.damage[0];
  if (kind === 'indirect') return usableWeapons(engagement).valuesOf('indirectWeapon')[0] ?? 0;
  if (kind === 'rearWeapons') return specialAtRange(engagement, 'rearWeapon');
  return firesTurretOnly(engagement) ? turretValue(engagement) : atRange(attacker.damage, engagement);
}

/** Whether the attack deals a damage value, as against damage that follows from Size. */
export function usesDamageValue({ kind }: Engagement): boolean {
  return kind === 'antiMech' || !isPhysical(kind);
}

/** The damage value that the attack uses. Null when it is on paper and has not been typed in. */
export function attackValue(engagement: Engagement): DamageValue | null {
  const value = engagement.attack.damageValue ?? cardValue(engagement);
  const lowered = firesHullDown(engagement) && familyOf(engagement.attacker.type) === 'mech';
  if (!lowered || value === null || value === MINIMAL || value === 0) return value;
  return value > 1 ? value - 1 : MINIMAL;
}

/** The most overheat that this attack can use (p. 52). */
export function maxOverheat({ attacker, attackerAbilities, kind, band }: Engagement): number {
  const inRange = band !== 'long' || attackerAbilities.has('longRangeOverheat');
  if (kind !== 'weapon' || !inRange || !tracksHeat(attacker.type)) return 0;
  return Math.max(0, Math.min(attacker.overheat, SHUTDOWN_HEAT - attacker.heat));
}

export function overheatUsed(engagement: Engagement): number {
  return Math.max(0, Math.min(engagement.attack.overheat ?? 0, maxOverheat(engagement)));
}
