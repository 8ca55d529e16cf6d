import type { DamageStage } from '../abilities/ability.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import { type DamageValue, MINIMAL } from '../card/damage.ts';
import { isOrdinaryFire } from '../pilots/entries/gunnery.ts';
import type { RuleSwitches } from '../switches.ts';
import type { Combatant } from '../unit/facts.ts';
import { WEAPON_HEAT_LIMIT } from '../unit/heat.ts';
import { adjust, override, type Part, part, sum, type Working } from '../working.ts';
import { type Attack, type Engagement, engage, firesTorpedoesAlone, type Target } from './attack.ts';
import { aimsAtPoint, loadedMunition } from './loads.ts';
import { blowDamage, earnsExtraCritical, selfDamage } from './physical.ts';
import { halvedByPilot, pilotCriticals } from './pilots.ts';
import { followsBeacon } from './support.ts';
import {
  attackValue,
  firesHeatAlone,
  overheatUsed,
  pointsOf,
  rearFireCost,
  specialAtRange,
  usesDamageValue,
  weaponValue,
} from './weapons.ts';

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

function defence(damage: Working, engagement: Engagement, stage: DamageStage): Working {
  return engagement.targetAbilities.adjust(damage, engagement, ({ asTarget }) => asTarget?.damage?.[stage]);
}

/** Water halves what is not energy or a torpedo, and torpedoes then come on top (p. 41). */
function throughWater(damage: Working, engagement: Engagement): Working {
  const { target, weapons, kind } = engagement;
  if (!target.submerged || firesTorpedoesAlone(engagement)) return damage;
  const spared = weapons.has('energyOnly') || damage.total === 0;
  const halved = spared ? damage : adjust(damage, 'Under water', Math.max(1, Math.floor(damage.total / 2)));
  const torpedoes =
    kind === 'weapon' && !engagement.attack.extra ? pointsOf(specialAtRange(engagement, 'torpedoes')) : 0;
  return sum(...halved.parts, part('TOR', torpedoes));
}

/** Whatever halves or doubles comes before whatever subtracts (p. 51). */
function defended(incoming: Working, engagement: Engagement): Working {
  const halved = throughWater(defence(incoming, engagement, 'multiply'), engagement);
  return engagement.targetPilot
    .parts('takesLess', engagement)
    .reduce(
      (damage, { label, value }) => changed(damage, label, -value),
      defence(halved, engagement, 'subtract'),
    );
}

function heatValue(engagement: Engagement): DamageValue {
  const { kind, attack, targetAbilities } = engagement;
  if (attack.extra || targetAbilities.has('fireproof')) return 0;
  if (kind === 'antiMech') return engagement.weapons.valuesOf('heatWeapon')[0] ?? 0;
  return kind === 'weapon' ? specialAtRange(engagement, 'heatWeapon') : 0;
}

function weaponHeat(engagement: Engagement, luck: Luck): Working {
  const value = heatValue(engagement);
  const loaded = engagement.targetAbilities.has('fireproof') ? undefined : loadedMunition(engagement);
  const heat = sum(
    value !== 0 && valuePart('HT', value, luck),
    loaded?.munition.heat && part(loaded.munition.label, loaded.munition.heat(loaded.shot)),
  );
  return engagement.targetAbilities.adjust(heat, engagement, ({ asTarget }) => asTarget?.heat);
}

export function hasMinimalValue(engagement: Engagement): boolean {
  return (
    (usesDamageValue(engagement) && attackValue(engagement) === MINIMAL) || heatValue(engagement) === MINIMAL
  );
}

function changed(damage: Working, label: string, by: number): Working {
  return by === 0 ? damage : adjust(damage, label, Math.max(0, damage.total + by));
}

function withPilotDamage(damage: Working, engagement: Engagement): Working {
  const added = engagement.attackerPilot.parts('addsDamage', engagement);
  return added.length === 0 || engagement.attack.extra || firesHeatAlone(engagement)
    ? damage
    : sum(...damage.parts, ...added);
}

/** The damage value with its munition, overheat and pilot, or a blow's damage: the points that variable damage rolls for. */
export function baseDamage(engagement: Engagement, luck: Luck): Working {
  if (!usesDamageValue(engagement)) return withPilotDamage(blowDamage(engagement), engagement);
  const loaded = loadedMunition(engagement);
  const value = sum(valuePart('Damage', attackValue(engagement) ?? 0, luck));
  const fired = loaded
    ? changed(value, loaded.munition.label, loaded.munition.damage?.(loaded.shot) ?? 0)
    : value;
  const forward = halvedByPilot(changed(fired, 'REAR fired', -rearFireCost(engagement)), engagement);
  return withPilotDamage(changed(forward, 'Overheat', overheatUsed(engagement)), engagement);
}

export function hasRear({ target, targetIsFeature }: Engagement): boolean {
  return !targetIsFeature && familyOf(target.type) !== 'infantry';
}

/** A rear hit and a beacon add nothing to an attack that deals no damage of its own. */
function bonuses(engagement: Engagement): (Part | false | undefined)[] {
  const { attack } = engagement;
  if (attack.extra || firesHeatAlone(engagement)) return [];
  return [
    followsBeacon(engagement) && !attack.targetInEcm && part('Narc', 1),
    attack.fromRear && hasRear(engagement) && part('Rear hit', 1),
  ];
}

export function strike(engagement: Engagement, luck: Luck): Strike {
  const { target, attack } = engagement;
  if (aimsAtPoint(engagement)) return { damage: sum(), heat: sum() };
  const incoming = sum(
    ...baseDamage(engagement, luck).parts,
    part('Failed rolls', -(luck.pointsLost ?? 0)),
    ...bonuses(engagement),
  );
  const damage = defended(incoming, engagement);
  const heat = weaponHeat(engagement, luck);
  const heats = tracksHeat(target.type);
  return {
    damage: override(heats ? damage : sum(...damage.parts, part('HT', heat.total)), attack.overrides?.damage),
    heat: heats ? adjust(heat, 'Limit for a round', Math.min(WEAPON_HEAT_LIMIT, heat.total)) : sum(),
  };
}

/** What a miss may still deal. */
export interface NearMiss {
  label: string;
  value: DamageValue;
  /** The most that the roll may miss by. */
  within: number;
  /** It is FLK's, and not a munition's. */
  flak: boolean;
  /** It is a pilot's: the hit itself, with its damage value halved. */
  glancing?: true;
}

export function flakBurstOf(engagement: Engagement): NearMiss | null {
  const { kind, attack, targetFlew } = engagement;
  const value = kind === 'weapon' && targetFlew && !attack.extra ? specialAtRange(engagement, 'flak') : 0;
  return value === 0 ? null : { label: 'FLK', value, within: 2, flak: true };
}

export function munitionNearMissOf(engagement: Engagement): NearMiss | null {
  const loaded = loadedMunition(engagement);
  const within = loaded?.munition.nearMiss?.(loaded.shot) ?? 0;
  if (!loaded || within === 0 || engagement.attack.extra) return null;
  return { label: loaded.munition.label, value: weaponValue(engagement), within, flak: false };
}

/** A pilot's near miss. Under multiple attack rolls there is none (p. 175). */
export function glancingHitOf(engagement: Engagement): NearMiss | null {
  const ability = engagement.attackerPilot.with('glancingHit');
  const value = attackValue(engagement);
  if (!ability || !value || !isOrdinaryFire(engagement) || aimsAtPoint(engagement)) return null;
  return engagement.rules.variableDamage === 'attackRolls'
    ? null
    : { label: ability.title, value, within: 1, flak: false, glancing: true };
}

export function nearMissStrike(engagement: Engagement, near: NearMiss, luck: Luck): Strike {
  const { label, value, flak, glancing } = near;
  if (glancing) return { damage: strike({ ...engagement, glancing }, luck).damage, heat: sum() };
  return {
    damage: defended(sum(valuePart(label, value, luck)), { ...engagement, flakBurst: flak }),
    heat: sum(),
  };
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
    extraCritical: earnsExtraCritical(engagement) || pilotCriticals(engagement, 0).length > 0,
    minimal: hasMinimalValue(engagement),
  };
}

/** What a hit would do, before any dice: a 0* is taken to come up. */
export function forecastHit(attacker: Combatant, target: Target, attack: Attack, rules: RuleSwitches): Hit {
  return hitDamage(attacker, target, attack, rules, { minimalRoll: MINIMAL_DAMAGE_NEEDS });
}
