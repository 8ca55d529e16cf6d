import type { Abilities } from '../abilities/abilities.ts';
import { familyOf, tracksHeat } from '../card/card.ts';
import { chanceOf } from '../dice.ts';
import { weatherAttackParts } from '../fire/weather.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, isAerospace, isInFlight, isShutDown } from '../unit/facts.ts';
import { feltHeat, heatLevel } from '../unit/heat.ts';
import { UNIT_MARKERS } from '../unit/markers.ts';
import { MOVEMENT } from '../unit/moveModes.ts';
import {
  type Impossible,
  impossible,
  override,
  type Part,
  part,
  type Ruling,
  sum,
  type Working,
} from '../working.ts';
import { AIR_RANGES, airBar, airCaveats, airParts, craftPart } from './airNumber.ts';
import {
  type Attack,
  type Engagement,
  engage,
  firesAlone,
  firesTorpedoesAlone,
  isPhysical,
  RANGES,
  type Target,
} from './attack.ts';
import { blockedSight, coverParts } from './cover.ts';
import { extraBar } from './extras.ts';
import { aimsAtPoint, munitionBar } from './loads.ts';
import { MODIFIERS, type ModifierName, modifier } from './modifiers.ts';
import { attackerMovement, targetMovement } from './movement.ts';
import { MUNITIONS } from './munitions.ts';
import { PHYSICAL_ATTACKS, physicalBar } from './physical.ts';
import { pilotToHitParts, rangeSkillParts, weatherSkillParts } from './pilots.ts';
import { darknessPart, networkPart, spotterParts } from './support.ts';
import { attackValue, firesHeatAlone, firesTurretOnly, maxOverheat, usesDamageValue } from './weapons.ts';

export interface TargetNumber extends Working {
  automatic: 'hit' | 'miss' | null;
  /** To hit, from 0 to 1. */
  chance: number;
  /** The most overheat that may be declared. */
  maxOverheat: number;
  /** What the number assumes, and the rules that bear on it and that the engine does not know. */
  caveats?: string[];
}

export function unitBar({ attacker, target }: Engagement): Impossible | null {
  if (attacker.destroyed) return impossible('destroyed', 'A destroyed unit cannot attack.');
  if (isShutDown(attacker)) return impossible('shutDown', 'A shut-down unit cannot attack.');
  if (attacker.stunned) return impossible('stunned', 'A stunned crew cannot attack.');
  if (MOVEMENT.rows[attacker.moved].ownAttacks === null) {
    return impossible('sprinted', 'A unit that sprinted cannot attack.');
  }
  return target.destroyed ? impossible('targetDestroyed', 'The target is already destroyed.') : null;
}

function rangeBar(engagement: Engagement): Impossible | null {
  const { attacker, attack, kind, band, targetIsFeature } = engagement;
  if (!((attack.inches ?? 0) >= 0)) return impossible('badDistance', 'A distance is 0" or more.');
  if (isPhysical(kind)) return physicalBar(kind, engagement);
  if (band === null) {
    const where = attacker.submerged ? ', and at half that under water' : '';
    return impossible('outOfRange', `Out of range: Long ends at ${RANGES.rows.long.upToInches}"${where}.`);
  }
  if (attack.inches === 0 && !targetIsFeature && familyOf(attacker.type) !== 'infantry') {
    return impossible('baseContact', 'Only infantry may shoot a unit in base contact.');
  }
  return null;
}

function damageBar(engagement: Engagement): Impossible | null {
  if (!usesDamageValue(engagement) || attackValue(engagement) !== 0) return null;
  const { kind, band, attack } = engagement;
  if (attack.extra || engagement.air === 'bombing' || firesHeatAlone(engagement)) return null;
  const unit = firesTurretOnly(engagement) ? 'Hull down, this unit fires only a turret, and' : 'This unit';
  if (kind === 'indirect') return impossible('noDamage', `${unit} has no IF damage.`);
  const damage =
    kind === 'rearWeapons' ? 'REAR damage' : `${firesAlone(engagement) ? `${attack.weapon} ` : ''}damage`;
  return impossible('noDamage', `${unit} has no ${damage} at ${AIR_RANGES[band ?? 'short'].label} range.`);
}

function waterBar(engagement: Engagement): Impossible | null {
  const { attacker, target, physical } = engagement;
  return target.submerged && !attacker.submerged && !physical && !firesTorpedoesAlone(engagement)
    ? impossible('submerged', 'Only a submerged unit, or TOR, can fire on a submerged unit.')
    : null;
}

function markerParts({ attacker, physical }: Engagement): Part[] {
  if (!attacker.markers) return [];
  const parts = attacker.markers.flatMap((marker) => {
    const { label, toHit } = UNIT_MARKERS.rows[marker];
    return toHit && !(physical && toHit.weaponsOnly) ? part(label, toHit.value) : [];
  });
  return parts.filter(({ label }, index) => parts.findIndex((each) => each.label === label) === index);
}

function munitionPart({ attack }: Engagement): Part | undefined {
  const munition = attack.munition && MUNITIONS.rows[attack.munition];
  return munition && part(munition.label, munition.toHit ?? 0);
}

/** Each modifier of the table with how many times it applies. */
type Counted = [ModifierName, number | boolean][];

function tableParts({ physical }: Engagement, counted: Counted): Part[] {
  return counted
    .filter(([name, times]) => times && !(physical && MODIFIERS.rows[name].weaponsOnly))
    .map(([name, times]) => modifier(name, Number(times)));
}

function attackModifiers({ attack, attacker, kind }: Engagement): Counted {
  return [
    ['indirect', kind === 'indirect'],
    ['underWater', attacker.submerged],
    ['rearWeapons', kind === 'rearWeapons'],
    ['areaEffect', attack.areaEffect === true],
    ['spotting', attack.spotting === true],
  ];
}

function unitModifiers(engagement: Engagement): Counted {
  const { attacker, target, kind, attackerAbilities, targetAbilities } = engagement;
  const lacksAfc = !attackerAbilities.has('advancedFireControl');
  const hasBfc = attackerAbilities.has('basicFireControl');
  const small = target.type === 'BA' || target.type === 'PM';
  return [
    ['fireControl', attacker.fireControlHits],
    ['industrial', attacker.type === 'IM' && lacksAfc],
    ['basicFireControl', attacker.type === 'SV' && lacksAfc && hasBfc],
    ['noFireControl', attacker.type === 'SV' && lacksAfc && !hasBfc],
    ['conventionalInfantry', kind === 'antiMech' && attacker.type === 'CI'],
    ['guarded', kind === 'antiMech' && target.carriesArmor === true],
    ['largeAttacker', engagement.physical && attackerAbilities.has('large')],
    ['large', targetAbilities.has('large') && !craftPart(engagement)],
    ['battleArmor', target.type === 'BA'],
    ['protoMech', target.type === 'PM'],
    ['airborne', target.airborne && !small && !isAerospace(target)],
  ];
}

function abilityParts(engagement: Engagement, abilities: Abilities, role: 'asAttacker' | 'asTarget'): Part[] {
  return abilities.list.flatMap(({ code, hooks }) => {
    const toHit = hooks[role]?.toHit;
    if (!toHit) return [];
    if ('amount' in toHit)
      return engagement.physical && toHit.weaponsOnly ? [] : part(code, toHit.amount(engagement));
    const { label, value, weaponsOnly } = toHit.modifier;
    return (engagement.physical && weaponsOnly) || toHit.when?.(engagement) === false
      ? []
      : part(label, value);
  });
}

function heatParts({ attacker, attackerPilot, physical }: Engagement): Part[] {
  if (physical || !tracksHeat(attacker.type)) return [];
  const felt = heatLevel(feltHeat(attacker))?.weaponAttacks ?? 0;
  const tolerance = attacker.heat > 0 && attackerPilot.with('heatTolerant');
  return tolerance ? [part('Heat', felt + 1), part(tolerance.title, -1)] : [part('Heat', felt)];
}

function surroundingParts(engagement: Engagement): (Part | null)[] {
  const weather =
    engagement.physical || isInFlight(engagement.attacker) ? [] : weatherAttackParts(engagement.attack);
  const darkness = darknessPart(engagement);
  return [...weather, darkness, ...weatherSkillParts(engagement, weather, darkness)];
}

function rangeOrMeleePart({ kind, band, artillery }: Engagement): Part {
  if (artillery === 'gun') return part('Artillery range', RANGES.rows.long.modifier);
  if (isPhysical(kind)) return part(PHYSICAL_ATTACKS.rows[kind].label, PHYSICAL_ATTACKS.rows[kind].modifier);
  const { label, modifier: value } = AIR_RANGES[band ?? 'long'];
  return part(`${label} range`, value);
}

function modifierSum(engagement: Engagement): Working {
  const { attacker, attack, attackerAbilities, targetAbilities } = engagement;
  if (attack.surprise)
    return sum(part('Skill', attacker.skill), modifier('fireControl', attacker.fireControlHits));
  return sum(
    part('Skill', attacker.skill),
    rangeOrMeleePart(engagement),
    networkPart(engagement),
    ...rangeSkillParts(engagement),
    attackerMovement(engagement),
    ...(aimsAtPoint(engagement) ? [] : targetMovement(engagement)),
    ...airParts(engagement),
    ...coverParts(engagement),
    ...tableParts(engagement, attackModifiers(engagement)),
    ...spotterParts(engagement),
    munitionPart(engagement),
    engagement.guidance,
    ...abilityParts(engagement, attackerAbilities, 'asAttacker'),
    ...tableParts(engagement, unitModifiers(engagement)),
    ...heatParts(engagement),
    ...markerParts(engagement),
    ...abilityParts(engagement, targetAbilities, 'asTarget'),
    ...pilotToHitParts(engagement),
    ...surroundingParts(engagement),
    part('Other', attack.otherModifier ?? 0),
  );
}

export function aim(engagement: Engagement): Ruling<TargetNumber> {
  const bar =
    unitBar(engagement) ??
    airBar(engagement) ??
    rangeBar(engagement) ??
    waterBar(engagement) ??
    extraBar(engagement) ??
    munitionBar(engagement) ??
    damageBar(engagement) ??
    blockedSight(engagement);
  if (bar) return bar;
  const { parts, total } = override(modifierSum(engagement), engagement.attack.overrides?.targetNumber);
  const automatic = (total <= 2 && 'hit') || (total > 12 && 'miss') || null;
  const caveats = airCaveats(engagement);
  return {
    allowed: true,
    parts,
    total,
    automatic,
    chance: chanceOf(total),
    maxOverheat: maxOverheat(engagement),
    ...(caveats.length > 0 && { caveats }),
  };
}

/** The number to roll on 2D6, or why there can be no such attack (pp. 40–48). */
export function targetNumber(
  attacker: Combatant,
  target: Target,
  attack: Attack,
  rules: RuleSwitches,
): Ruling<TargetNumber> {
  return aim(engage(attacker, target, attack, rules));
}
