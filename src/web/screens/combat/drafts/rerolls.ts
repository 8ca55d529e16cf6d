/** The rolls of a draft that can be, or have been, made a second time. */

import {
  describeFirstRolls,
  lastRerollable,
  type Reroll,
  rerollOffers,
  spenderOf,
} from '../../../../game/combat/rerolls.ts';
import type { Shot } from '../../../../game/combat/shot.ts';
import type { RerollOffer } from '../../../../game/pilots/uses.ts';
import type { View } from '../../../../game/view.ts';
import type { AreaOutcome } from '../../../../rules/area/resolve.ts';
import type { AttackOutcome } from '../../../../rules/attack/resolve.ts';
import type { RollProgress, RollStep } from '../../../parts/dice/rollSteps.ts';

export interface OpenReroll extends RerollOffer {
  reroll: Reroll;
}

function isPlainMiss(outcome: AttackOutcome | AreaOutcome): boolean {
  return 'result' in outcome
    ? outcome.result === 'miss'
    : !outcome.landing && !outcome.hits.some(({ hit }) => hit);
}

/** The ways in which the newest roll could be made again. Those with no use left are not among them. */
export function openRerolls(
  view: View,
  shot: Shot,
  { progress, used }: RollProgress<AttackOutcome | AreaOutcome>,
  needs: number,
  earlier: readonly Reroll[] = [],
): OpenReroll[] {
  const last = progress.allowed && lastRerollable(used, !progress.done && progress.roll.purpose === 'toHit');
  // A second roll that is still due comes first.
  if (!last || earlier.some(({ at }) => at >= used.length)) return [];
  // A target gains nothing from having a plain miss rolled again, so the attack does not wait for that.
  const isMiss = progress.allowed && progress.done && isPlainMiss(progress.outcome);
  return rerollOffers(view, shot, last, needs, earlier)
    .filter(({ source, left }) => left !== 0 && !(isMiss && spenderOf(shot, source) === shot.target))
    .map((offer) => ({ ...offer, reroll: { ...last, source: offer.source } }));
}

export function rerollSteps(rerolls: readonly Reroll[]): RollStep[] {
  return rerolls.map(({ source, was }) => ({
    roll: null,
    notes: [`${source === 'pool' ? 'The formation' : source} rerolled ${describeFirstRolls(was)}.`],
  }));
}
