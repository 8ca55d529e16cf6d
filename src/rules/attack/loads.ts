/** Which munitions an attack may use, and the one that it does. */

import type { SpecialCode } from '../abilities/table.ts';
import { familyOf } from '../card/card.ts';
import { type RuleSwitches, switchValue } from '../switches.ts';
import { type Combatant, isAerospace } from '../unit/facts.ts';
import { type Impossible, impossible } from '../working.ts';
import {
  type Attack,
  type Engagement,
  engage,
  isWithin,
  RANGE_BANDS,
  RANGES,
  type Target,
} from './attack.ts';
import { type LoadedShot, MUNITION_NAMES, MUNITIONS, type Munition, type MunitionName } from './munitions.ts';
import { pointsOf, weaponValue, weaponValues } from './weapons.ts';

export interface Loaded {
  munition: Munition;
  shot: LoadedShot;
}

export function loadedMunition(engagement: Engagement): Loaded | undefined {
  const { attack, band, kind } = engagement;
  if (!attack.munition) return undefined;
  const longest =
    RANGE_BANDS[
      weaponValues(engagement)
        .slice(0, RANGE_BANDS.length)
        .findLastIndex((value) => value !== 0)
    ];
  const shot = {
    ...engagement,
    points: pointsOf(weaponValue(engagement)),
    atLongest: kind === 'indirect' || band === longest,
  };
  return { munition: MUNITIONS.rows[attack.munition], shot };
}

/** A munition such as smoke, fired at terrain, is fired at a point on the ground. */
export function aimsAtPoint({ attack, targetIsFeature }: Engagement): boolean {
  return (
    targetIsFeature && attack.munition !== undefined && MUNITIONS.rows[attack.munition].atPoint !== undefined
  );
}

/** Why this attack cannot use its munition. */
export function munitionBar(engagement: Engagement): Impossible | null {
  const { attack, attacker, kind, band } = engagement;
  if (!attack.munition) return null;
  const { label, weapons, upTo = 'long' } = MUNITIONS.rows[attack.munition];
  if (familyOf(attacker.type) === 'infantry' || isAerospace(attacker)) {
    return impossible('noMunitions', 'Infantry and aerospace units have no alternate munitions.');
  }
  const weapon = attack.extra ?? attack.weapon;
  if (!weapon || !weapons.includes(weapon) || (kind !== 'weapon' && kind !== 'indirect')) {
    return impossible('wrongMunition', `${label} needs an attack with ${weapons.join(' or ')}.`);
  }
  if (!isWithin(band, upTo) || (kind === 'indirect' && upTo !== 'long')) {
    return impossible(
      'munitionRange',
      `${label} is for direct fire, out to ${RANGES.rows[upTo].label} range.`,
    );
  }
  return attack.extra || weaponValue(engagement) !== 0
    ? null
    : impossible('munitionRange', `${label} needs ${weapon} damage at this range.`);
}

export interface MunitionChoice {
  munition: MunitionName;
  /** The special that fires it: the strongest here, when the card has several that can. */
  weapon: SpecialCode;
  /** Against this target it does something that standard ammunition would not. */
  useful: boolean;
}

function isUseful({ munition, shot }: Loaded): boolean {
  if (munition.atPoint) return shot.targetIsFeature;
  if (shot.targetIsFeature) return munition.lightsFire === true || (munition.damage?.(shot) ?? 0) > 0;
  const amounts = [munition.damage?.(shot), munition.heat?.(shot), munition.nearMiss?.(shot)];
  return (
    amounts.some((amount = 0) => amount > 0) ||
    Boolean(munition.pierces?.(shot) || munition.marker?.(shot) || munition.byHand?.miss) ||
    (munition.darkness !== undefined && switchValue(shot.rules, 'darkness') !== 'day')
  );
}

/**
 * The munitions that this attacker can fire in this attack, in the table's order. None unless the game uses them,
 * except that one with `fire` always has those that start fires and make smoke.
 */
export function munitionsFor(
  attacker: Combatant,
  target: Target,
  attack: Attack,
  rules: RuleSwitches,
  fire = false,
): MunitionChoice[] {
  if (rules.munitions !== 'on' && !fire) return [];
  const plain = engage(
    attacker,
    target,
    { ...attack, munition: undefined, weapon: undefined, alone: undefined },
    rules,
  );
  return MUNITION_NAMES.flatMap((munition) => {
    const { weapons, ofFire } = MUNITIONS.rows[munition];
    if (rules.munitions !== 'on' && !ofFire) return [];
    const [best] = weapons
      .filter((weapon) => plain.attackerAbilities.named(weapon) && (attack.extra ?? weapon) === weapon)
      .map((weapon) => ({ weapon, shot: { ...plain, attack: { ...plain.attack, munition, weapon } } }))
      .filter(({ shot }) => !munitionBar(shot))
      .flatMap(({ weapon, shot }) => {
        const loaded = loadedMunition(shot);
        return loaded ? { weapon, loaded } : [];
      })
      .toSorted((a, b) => b.loaded.shot.points - a.loaded.shot.points);
    return best ? { munition, weapon: best.weapon, useful: isUseful(best.loaded) } : [];
  });
}
