/** What friends add to an attack: a network's range, a spotter, a Narc beacon and light. */

import { abilitiesOf } from '../abilities/abilities.ts';
import { familyOf } from '../card/card.ts';
import { pilotOf, withPilotSpecials } from '../pilots/pilot.ts';
import { type RuleSwitches, switchValue } from '../switches.ts';
import type { AirBand } from '../unit/altitude.ts';
import { type Combatant, factsOf, isAerospace, isShutDown } from '../unit/facts.ts';
import { fieldsOf, jammingOn } from '../unit/jamming.ts';
import { isMarked } from '../unit/markers.ts';
import { MOVEMENT } from '../unit/moveModes.ts';
import { impossible, type Part, part, type Ruling, table } from '../working.ts';
import { AIR_RANGES } from './airNumber.ts';
import { type Attack, type Engagement, RANGES, rangeBand } from './attack.ts';
import { DARKNESS, modifier } from './modifiers.ts';
import { MUNITIONS } from './munitions.ts';

export const SPOTTING_NOTES = table('Spotting for indirect fire', '41', {
  who: 'A spotter is within 42" of the target and sees it. It has not sprinted, and has not yet attacked. It spots one target a round, for any number of friends.',
  attacks: 'If the spotter attacks as well, its own attack and the indirect fire are each at +1.',
  tag: 'After a hit by TAG, neither the move nor the attack of the spotter counts. After a miss the target is still spotted, by a unit that attacked. So roll TAG first.',
});

/** Whether the attacker's own gear lets it use a network in this attack. A paper attacker that names none has standard C3. */
export function usesNetwork({
  air,
  attacker,
  attackerAbilities,
  attack,
  kind,
  physical,
}: Engagement): boolean {
  const gear = attackerAbilities.find('network')?.hooks.network;
  if (air || physical || kind === 'indirect' || attack.areaEffect || (!gear && attacker.damage !== null))
    return false;
  return !jammingOn(attacker, attack.jammedBy).some((jammer) => gear?.jammedBy.includes(jammer) ?? true);
}

/** The band that the range modifier goes by: the attacker's own, or a nearer one that its network lends. */
export function bandAimedBy(engagement: Engagement): AirBand | null {
  const { attack, band } = engagement;
  const lent = attack.networkInches === undefined ? attack.networkRange : rangeBand(attack.networkInches);
  if (!lent || !band || band === 'extreme' || !usesNetwork(engagement)) return band;
  return RANGES.rows[lent].modifier < RANGES.rows[band].modifier ? lent : band;
}

/** A network lends only the range modifier. Damage and STL go by the attacker's own range (p. 80). */
export function networkPart(engagement: Engagement): Part | null {
  const { band } = engagement;
  const lent = bandAimedBy(engagement);
  if (!lent || !band || lent === band) return null;
  const { label, modifier: value } = AIR_RANGES[lent];
  return part(`Network at ${label}`, value - AIR_RANGES[band].modifier);
}

/** Whether a unit is fit to spot. Its line of sight, and that it has not attacked yet, are for the caller (p. 41). */
export function canSpot(spotter: Combatant, rules: RuleSwitches): Ruling {
  const facts = factsOf(spotter, rules);
  if (facts.destroyed || facts.stunned || isShutDown(facts))
    return impossible('cannotSpot', 'A destroyed, stunned or shut-down unit cannot spot.');
  if (facts.moved === 'sprint') return impossible('sprinted', 'A unit that sprinted cannot spot.');
  if (isMarked(facts, 'haywire'))
    return impossible('haywire', 'A unit with a haywire pod on it cannot spot.');
  return isAerospace(facts) && !abilitiesOf(withPilotSpecials(facts.specials, facts)).has('recon')
    ? impossible('needsRecon', 'An aerospace unit needs RCN to spot.')
    : { allowed: true };
}

/** What a spotter brings to an indirect attack. */
export function spotterFacts(
  spotter: Combatant,
  attacks: boolean,
  rules: RuleSwitches,
): Pick<Attack, 'spotterMoved' | 'spotterAttacked' | 'spotterObserves'> {
  const facts = factsOf(spotter, rules);
  return {
    spotterAttacked: attacks,
    spotterMoved: familyOf(facts.type) === 'infantry' ? undefined : facts.moved,
    ...(pilotOf(facts).with('forwardObserver') && { spotterObserves: true }),
  };
}

/** Whether a spotter's doings bear on this attack. */
export function hasSpotter(engagement: Engagement): boolean {
  const { kind, target, attackerPilot } = engagement;
  return (
    kind === 'indirect' &&
    !isMarked(target, 'designated') &&
    !attackerPilot.chose('Oblique Attacker', engagement)
  );
}

/** A target that TAG missed is spotted by a unit that attacked, unless the attack says that its spotter is another. */
export function spotterParts(engagement: Engagement): Part[] {
  const { attack, target, rules } = engagement;
  if (!hasSpotter(engagement)) return [];
  if (attack.remoteSensor) return [modifier('remoteSensor')];
  const { label, ownAttacks } = MOVEMENT.rows[attack.spotterMoved ?? 'ground'];
  const attacked = modifier('spotterAttacked', Number(attack.spotterAttacked ?? isMarked(target, 'spotted')));
  return [
    attacked,
    part('Forward Observer', attack.spotterObserves ? -attacked.value : 0),
    part(`Spotter: ${label.toLowerCase()}`, rules.spotterMovement === 'added' ? (ownAttacks ?? 0) : 0),
  ];
}

/** Whether this attack's missiles would follow a beacon on the target, if no friend's field covers it (p. 87). */
export function followsBeacon({
  attack,
  target,
  kind,
  physical,
  weapons,
  attackerAbilities,
}: Engagement): boolean {
  if (physical || attack.extra || attack.areaEffect || !isMarked(target, 'narc')) return false;
  const missileMunition =
    attack.munition &&
    attack.weapon &&
    attackerAbilities.named(attack.weapon)?.hooks.traits?.includes('missiles');
  return (
    !missileMunition &&
    (kind === 'indirect' || weapons.dealsDamage('missiles')) &&
    fieldsOf(target).length === 0
  );
}

/** Every BattleMech has a searchlight that its card does not print (p. 90). */
export function needsLight({ attacker, attackerAbilities, rules }: Engagement): boolean {
  if (switchValue(rules, 'darkness') === 'day') return false;
  return attacker.type !== 'BM' && !isAerospace(attacker) && !attackerAbilities.has('searchlight');
}

export function darknessPart(engagement: Engagement): Part | null {
  const { attack, rules } = engagement;
  if (!needsLight(engagement) || attack.targetLit) return null;
  const { label, modifier: value } = DARKNESS.rows[switchValue(rules, 'darkness')];
  return part(label, (attack.munition && MUNITIONS.rows[attack.munition].darkness?.(value)) ?? value);
}
