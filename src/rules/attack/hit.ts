import { DAMAGE_STAGES } from '../abilities/ability.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Combatant } from '../unit/facts.ts';
import { WEAPON_HEAT_LIMIT } from '../unit/heat.ts';
import { adjust, override, type Part, part, sum, type Working } from '../working.ts';
import { type Attack, type Engagement, engage, type Target } from './attack.ts';
import { blowDamage, earnsExtraCritical, selfDamage } from './physical.ts';
import { attackValue, overheatUsed, specialAtRange, usesDamageValue } from './weapons.ts';

/** The least 1D6 on which 0* deals a point. */
export const MINIMAL_DAMAGE_NEEDS = 4;

/** What the dice have settled about a hit. */
export interface Luck {
  /** The 1D6 for 0*. Without it, 0* deals nothing. */
  minimalRoll?: number;
  /** The points that a variable-damage option took away. */
  pointsLost?: number;
}

export interface Strike {
  damage: Working;
  /** What the target gains in the End Phase. */
  heat: Working;
}

export interface Hit extends Strike {
  selfDamage: Working;
  selfDamageOnMiss: Working;
  /** The attack earns a critical roll of its own. */
  extraCritical: boolean;
  /** A 0* is in play, so the 1D6 matters. */
  minimal: boolean;
}

function valuePart(label: string, value: DamageValue, { minimalRoll = 0 }: Luck): Part {
  return value === MINIMAL
    ? part(`${label} 0*`, minimalRoll >= MINIMAL_DAMAGE_NEEDS ? 1 : 0)
    : part(label, value);
}

function defended(incoming: Working, engagement: Engagement): Working {
  return DAMAGE_STAGES.reduce(
    (damage, stage) =>
      engagement.targetAbilities.adjust(damage, engagement, ({ asTarget }) =>
        asTarget?.damage?.stage === stage ? asTarget.damage.apply : undefined,
      ),
    incoming,
  );
}

function heatValue(engagement: Engagement): DamageValue {
  const applies = engagement.kind === 'weapon' && !engagement.targetAbilities.has('fireproof');
  return applies ? specialAtRange(engagement, 'heatWeapon') : 0;
}

function weaponHeat(engagement: Engagement, luck: Luck): Working {
  const value = heatValue(engagement);
  const heat = sum(value !== 0 && valuePart('HT', value, luck));
  return engagement.targetAbilities.adjust(heat, engagement, ({ asTarget }) => asTarget?.heat);
}

export function hasMinimalValue(engagement: Engagement): boolean {
  return (
    (usesDamageValue(engagement) && attackValue(engagement) === MINIMAL) || heatValue(engagement) === MINIMAL
  );
}

/** The damage value and overheat, or a blow's damage: the points that variable damage rolls for. */
export function baseDamage(engagement: Engagement, luck: Luck): Working {
  if (!usesDamageValue(engagement)) return blowDamage(engagement);
  return sum(
    valuePart('Damage', attackValue(engagement) ?? 0, luck),
    part('Overheat', overheatUsed(engagement)),
  );
}

export function strike(engagement: Engagement, luck: Luck): Strike {
  const { target, attack, targetIsFeature } = engagement;
  const rear = attack.fromRear && !targetIsFeature && familyOf(target.type) !== 'infantry';
  const incoming = sum(
    ...baseDamage(engagement, luck).parts,
    part('Failed rolls', -(luck.pointsLost ?? 0)),
    rear && part('Rear hit', 1),
  );
  const damage = defended(incoming, engagement);
  const heat = weaponHeat(engagement, luck);
  const heats = tracksHeat(target.type);
  return {
    damage: override(heats ? damage : sum(...damage.parts, part('HT', heat.total)), attack.overrides?.damage),
    heat: heats ? adjust(heat, 'Limit for a round', Math.min(WEAPON_HEAT_LIMIT, heat.total)) : sum(),
  };
}

/** The FLK value that a near miss would deal to this target. */
export function flakValue(engagement: Engagement): DamageValue {
  return engagement.kind === 'weapon' && engagement.target.airborne ? specialAtRange(engagement, 'flak') : 0;
}

export function flakStrike(engagement: Engagement, luck: Luck): Strike {
  return { damage: defended(sum(valuePart('FLK', flakValue(engagement), luck)), engagement), heat: sum() };
}

/** What an attack does if it hits. It does not ask whether the attack is allowed: `targetNumber` does. */
export function hitDamage(
  attacker: Combatant,
  target: Target,
  attack: Attack,
  rules: RuleSwitches,
  luck: Luck = {},
): Hit {
  const engagement = engage(attacker, target, attack, rules);
  return {
    ...strike(engagement, luck),
    selfDamage: selfDamage(engagement, true),
    selfDamageOnMiss: selfDamage(engagement, false),
    extraCritical: earnsExtraCritical(engagement),
    minimal: hasMinimalValue(engagement),
  };
}

/** What a hit would do, before any dice: a 0* is taken to come up. */
export function forecastHit(attacker: Combatant, target: Target, attack: Attack, rules: RuleSwitches): Hit {
  return hitDamage(attacker, target, attack, rules, { minimalRoll: MINIMAL_DAMAGE_NEEDS });
}
