/** What the End Phase asks of one device. */

import type { Who } from '../../../game/engine/rights.ts';
import type { View } from '../../../game/view.ts';
import { maySend } from '../../link/rights.ts';
import { offerOf } from '../../parts/wording.ts';

export interface EndPhaseState {
  /** Those who are not ready: other devices' players, and this one's. */
  awaited: string[];
  owing: string[];
  /** Why this could be the last round. */
  reason: string | undefined;
  /** Nobody else is awaited, so this device goes straight on. */
  last: boolean;
  /** This device goes straight on, and is offered the end of the game. */
  ending: boolean;
  /** What the main button does. */
  step: 'endGame' | 'nextRound' | 'ready' | undefined;
  /** False while this device should work out the fires first. */
  stepIsPrimary: boolean;
}

/** `sentIds` are the players whose "I'm ready" the game has not confirmed yet. */
export function endPhaseState(
  view: View,
  who: Who,
  myIds: readonly string[],
  sentIds: readonly string[],
): EndPhaseState {
  const { waitingFor = [], fireOwed = false } = view.end ?? {};
  const unready = waitingFor.filter((id) => !sentIds.includes(id));
  const awaited = unready.filter((id) => !myIds.includes(id));
  const owing = unready.filter((id) => myIds.includes(id));
  const reason = offerOf(view);
  const last = awaited.length === 0 && maySend(who, 'nextRound');
  const ending = last && reason !== undefined && maySend(who, 'endGame');
  return {
    awaited,
    owing,
    reason,
    last,
    ending,
    step: (ending && 'endGame') || (last && 'nextRound') || (owing.length > 0 && 'ready') || undefined,
    stepIsPrimary: ending || !fireOwed || !(last || who.host),
  };
}
