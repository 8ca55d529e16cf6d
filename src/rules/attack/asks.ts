/** The questions for the table that could change an attack between these two, so that a screen shows no others. */

import { familyOf, tracksHeat } from '../card/card.ts';
import { criticalTableFor } from '../damage/critical.ts';
import type { RuleSwitches } from '../switches.ts';
import { type Combatant, goesHullDown, isAerospace } from '../unit/facts.ts';
import { isMarked } from '../unit/markers.ts';
import { hasTerrain } from './air.ts';
import { type Attack, type Engagement, engage, isCharge, type Target } from './attack.ts';
import { hasPartialCover } from './cover.ts';
import { hasRear } from './hit.ts';
import { loadedMunition, munitionsFor } from './loads.ts';
import { followsBeacon, hasSpotter, needsLight, usesNetwork } from './support.ts';
import { maxOverheat } from './weapons.ts';

function couldMeetUnderWater({ attacker, target, attackerAbilities, targetAbilities }: Engagement): boolean {
  return (
    [attacker, target].some(({ motive, submerged }) => submerged || motive === 's') ||
    attackerAbilities.has('torpedoes') ||
    attackerAbilities.has('underwaterDrive') ||
    targetAbilities.has('underwaterDrive')
  );
}

/** Each is named after the field of `Attack` that it fills, where there is one. */
const QUESTION_TESTS = {
  range: ({ air, physical }) => !physical && air !== 'strike',
  woods: (shot) => hasTerrain(shot) && (shot.kind !== 'dfa' || shot.rules.deathFromAbove !== 'extras'),
  smoke: hasTerrain,
  partialCover: (shot) => hasPartialCover({ ...shot, attack: { ...shot.attack, partialCover: true } }),
  fromRear: (shot) => !shot.air && !shot.attack.extra && hasRear(shot),
  hullDown: ({ target }) => goesHullDown(target),
  attackerHullDown: ({ attacker, physical, rules }) =>
    rules.hullDown === 'full' && !physical && goesHullDown(attacker),
  overheat: (shot) => maxOverheat(shot) > 0,
  inchesMoved: ({ kind, rules }) => isCharge(kind) && rules.chargeDamage === 'byDistance',
  networkRange: (shot) =>
    shot.band !== 'short' &&
    shot.attackerAbilities.find('network') !== undefined &&
    usesNetwork({ ...shot, attack: { ...shot.attack, jammedBy: undefined } }),
  spotterAttacked: hasSpotter,
  spotterMoved: (shot) => hasSpotter(shot) && shot.rules.spotterMovement === 'added',
  targetInEcm: followsBeacon,
  targetLit: needsLight,
  /** Both `attackerSubmerged` and `targetSubmerged`. Any 'Mech can wade in, so this says only that it is likely. */
  submerged: couldMeetUnderWater,
  stance: ({ target }) => familyOf(target.type) === 'infantry',
  rearFired: ({ kind, attack, attacker, attackerAbilities }) =>
    kind === 'weapon' &&
    !isAerospace(attacker) &&
    !attack.extra &&
    attackerAbilities.dealsDamage('rearWeapon'),
  alone: ({ kind, attack }) => kind === 'weapon' && attack.munition !== undefined && !attack.extra,
  heatPoints: (shot) => {
    const loaded = loadedMunition(shot);
    return loaded?.munition.choosesHeat === true && loaded.shot.points > 1 && tracksHeat(shot.target.type);
  },
  quarry: ({ attackerPilot }) => attackerPilot.with('stalks') !== undefined,
  atIntimidator: ({ attacker, targetIsFeature }) => isMarked(attacker, 'intimidated') && !targetIsFeature,
  /** Whether a hit was a natural 12. */
  natural12: ({ target, attack }) => !attack.extra && criticalTableFor(target) !== null,
} satisfies Record<string, (shot: Engagement) => boolean>;

export type Question = keyof typeof QUESTION_TESTS | 'munition';

const QUESTIONS = Object.keys(QUESTION_TESTS) as (keyof typeof QUESTION_TESTS)[];

/** The answers so far are in `attack`, since one may open or close another. `fire` says that the game uses fire and smoke. */
export function asks(
  attacker: Combatant,
  target: Target,
  attack: Attack,
  rules: RuleSwitches,
  fire = false,
): Question[] {
  const engagement = engage(attacker, target, attack, rules);
  const asked: Question[] = QUESTIONS.filter((question) => QUESTION_TESTS[question](engagement));
  return munitionsFor(attacker, target, attack, rules, fire).length > 0 ? [...asked, 'munition'] : asked;
}
