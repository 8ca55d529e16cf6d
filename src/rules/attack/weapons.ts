import type { Abilities } from '../abilities/abilities.ts';
import { abilitiesOf } from '../abilities/abilities.ts';
import type { Trait } from '../abilities/ability.ts';
import { parseSpecial, printSpecial, turretSpecials } from '../abilities/specials.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { shutdownHeat } from '../unit/heat.ts';
import { AIR_BANDS } from './air.ts';
import { type Engagement, firesAlone, isPhysical, RANGE_BANDS } from './attack.ts';

function firesHullDown({ attack, kind, rules }: Engagement): boolean {
  return attack.attackerHullDown === true && rules.hullDown === 'full' && !isPhysical(kind);
}

export function firesTurretOnly(engagement: Engagement): boolean {
  return firesHullDown(engagement) && familyOf(engagement.attacker.type) === 'vehicle';
}

function atRange(values: readonly DamageValue[], { band }: Engagement): DamageValue {
  return (band && values[AIR_BANDS.indexOf(band)]) ?? 0;
}

/** The specials whose weapons can fire. */
function usableWeapons(engagement: Engagement): Abilities {
  const { attacker, weapons } = engagement;
  if (!firesTurretOnly(engagement)) return weapons;
  const mounted = turretSpecials(attacker.specials).filter(({ code }) =>
    weapons.list.some((each) => each.code === code),
  );
  return abilitiesOf(mounted.map(printSpecial));
}

export function pointsOf(value: DamageValue): number {
  return value === MINIMAL ? 0 : value;
}

function lowerOf(one: DamageValue, other: DamageValue): DamageValue {
  return one === 0 || other === 0 ? 0 : pointsOf(one) <= pointsOf(other) ? one : other;
}

/** The values by range of the special that fires the munition, or is fired alone. */
export function weaponValues(engagement: Engagement): DamageValue[] {
  const { weapon } = engagement.attack;
  return (weapon && usableWeapons(engagement).named(weapon)?.values) ?? [];
}

function indirectValue(engagement: Engagement): DamageValue {
  const { attackerAbilities, attack } = engagement;
  const all = usableWeapons({ ...engagement, weapons: attackerAbilities });
  const [own = 0] = all.valuesOf('indirectWeapon');
  const [, , byLongRange = 0] = all.valuesOf('longRangeIndirect');
  if (!attack.weapon) return own || byLongRange;
  const [, , long = 0] = weaponValues(engagement);
  const traits = all.named(attack.weapon)?.hooks.traits ?? [];
  if (traits.includes('longRangeIndirect')) return long;
  return traits.includes('missiles') ? lowerOf(own, long) : 0;
}

/** That special's value in this attack. */
export function weaponValue(engagement: Engagement): DamageValue {
  return engagement.kind === 'indirect'
    ? indirectValue(engagement)
    : atRange(weaponValues(engagement), engagement);
}

/** What forward fire loses to the REAR weapons that fire in the same round (p. 79). */
export function rearFireCost({ attack, kind, attackerAbilities }: Engagement): number {
  if (!attack.rearFired || kind !== 'weapon') return 0;
  return pointsOf(attackerAbilities.valuesOf('rearWeapon')[RANGE_BANDS.indexOf(attack.rearFired)] ?? 0);
}

/** Where the card deals nothing, HT may still be fired for its own effect (p. 78). */
export function firesHeatAlone(engagement: Engagement): boolean {
  return (
    (engagement.kind === 'weapon' || engagement.kind === 'antiMech') &&
    specialAtRange(engagement, 'heatWeapon') !== 0 &&
    attackValue(engagement) === 0
  );
}

/** The attacker's value for a special such as HT or FLK, at this range. Air to air, only REAR counts (p. 185). */
export function specialAtRange(engagement: Engagement, weapon: Trait): DamageValue {
  if (engagement.air === 'airToAir' && weapon !== 'rearWeapon') return 0;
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
  const points = values.reduce<number>((total, value) => total + pointsOf(value), 0);
  return points === 0 && values.includes(MINIMAL) ? MINIMAL : points;
}

function cardValue(engagement: Engagement): DamageValue | null {
  const { attacker, kind } = engagement;
  if (attacker.damage === null) return null;
  if (kind === 'antiMech') return attacker.damage[0];
  if (kind === 'indirect') return indirectValue(engagement);
  if (kind === 'rearWeapons') return specialAtRange(engagement, 'rearWeapon');
  return firesTurretOnly(engagement) ? turretValue(engagement) : atRange(attacker.damage, engagement);
}

/** Whether the attack deals a damage value, as against damage that follows from Size. */
export function usesDamageValue({ kind }: Engagement): boolean {
  return kind === 'antiMech' || !isPhysical(kind);
}

/** A vehicle's value stays as it is, since it loses its other weapons instead. */
function hullDownValue({ attacker }: Engagement, value: DamageValue): DamageValue {
  const [family, points] = [familyOf(attacker.type), pointsOf(value)];
  if (family === 'protoMech') return Math.floor(points / 2);
  if (family !== 'mech') return value;
  return points > 1 ? points - 1 : MINIMAL;
}

/** The damage value that the attack uses. Null when it is on paper and has not been typed in. */
export function attackValue(engagement: Engagement): DamageValue | null {
  const { attack, kind } = engagement;
  if (attack.extra) return 0;
  const value =
    kind === 'weapon' && firesAlone(engagement)
      ? weaponValue(engagement)
      : (attack.damageValue ?? cardValue(engagement));
  return value && firesHullDown(engagement) ? hullDownValue(engagement, value) : value;
}

/** The most overheat that this attack can use (p. 52). */
export function maxOverheat(engagement: Engagement): number {
  const { attacker, attackerAbilities, attack, kind, band } = engagement;
  if (attacker.overheat === 0 || attack.extra || firesAlone(engagement) || firesHeatAlone(engagement))
    return 0;
  const inRange = band !== 'extreme' && (band !== 'long' || attackerAbilities.has('longRangeOverheat'));
  if (kind !== 'weapon' || !inRange || !tracksHeat(attacker.type)) return 0;
  return Math.max(0, Math.min(attacker.overheat, shutdownHeat(attacker) - attacker.heat));
}

export function overheatUsed(engagement: Engagement): number {
  return Math.max(0, Math.min(engagement.attack.overheat ?? 0, maxOverheat(engagement)));
}
