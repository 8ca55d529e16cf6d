/** The rolls of a draft that can be, or have been, made a second time. */

import { asShot, bearingOn, type Pilots } from '../../../../game/area/rerolls.ts';
import type { AreaAttack } from '../../../../game/area/shot.ts';
import {
  describeFirstRolls,
  lastRerollable,
  type Reroll,
  rerollOffers,
  spenderOf,
} from '../../../../game/combat/rerolls.ts';
import type { Shot } from '../../../../game/combat/shot.ts';
import type { Roll } from '../../../../game/damage/rolls.ts';
import type { RerollOffer } from '../../../../game/pilots/uses.ts';
import type { View } from '../../../../game/view.ts';
import type { AttackOutcome } from '../../../../rules/attack/resolve.ts';
import type { RollProgress, RollStep } from '../../../parts/dice/rollSteps.ts';

export interface OpenReroll extends RerollOffer {
  reroll: Reroll;
}

/** Those with no use left are left out. So is the target after a plain miss, since it has nothing to gain. */
function worthOffering(
  view: View,
  shot: Shot,
  last: Omit<Reroll, 'source'>,
  { needs, isMiss, earlier }: { needs: number; isMiss: boolean; earlier: readonly Reroll[] },
): OpenReroll[] {
  return rerollOffers(view, shot, last, needs, earlier)
    .filter(({ source, left }) => left !== 0 && !(isMiss && spenderOf(shot, source) === shot.target))
    .map((offer) => ({ ...offer, reroll: { ...last, source: offer.source } }));
}

/** The reroll whose second roll is still due. */
export function unrolledOf(rerolls: readonly Reroll[], used: readonly Roll[]): Reroll | undefined {
  return rerolls.find(({ at }) => at >= used.length);
}

/** The ways in which the newest roll could be made again. */
export function openRerolls(
  view: View,
  shot: Shot,
  { progress, used }: RollProgress<AttackOutcome>,
  needs: number,
  earlier: readonly Reroll[] = [],
): OpenReroll[] {
  const last = progress.allowed && lastRerollable(used, !progress.done && progress.roll.purpose === 'toHit');
  if (!last || unrolledOf(earlier, used)) return [];
  const isMiss = progress.allowed && progress.done && progress.outcome.result === 'miss';
  return worthOffering(view, shot, last, { needs, isMiss, earlier });
}

/** The same for an area attack, in which each target's roll stands alone. A blast that misses may still scatter onto its target. */
export function openAreaRerolls(
  view: View,
  attack: AreaAttack,
  pilots: Pilots,
  used: readonly Roll[],
  earlier: readonly Reroll[] = [],
): OpenReroll[] {
  const last = used.at(-1);
  const rolled = last && !unrolledOf(earlier, used) && asShot(view, attack, pilots, last);
  if (!rolled) return [];
  const { shot, needs } = rolled;
  const at = used.length - 1;
  const isMiss = last.purpose === 'toHit' && last.total < needs && attack.weapon.pattern !== 'blast';
  return worthOffering(
    view,
    shot,
    { at, was: [last] },
    { needs, isMiss, earlier: bearingOn(last, at, earlier) },
  );
}

export function rerollSteps(rerolls: readonly Reroll[]): RollStep[] {
  return rerolls.map(({ source, was }) => ({
    roll: null,
    notes: [`${source === 'pool' ? 'The formation' : source} rerolled ${describeFirstRolls(was)}.`],
  }));
}
