/** What undos have taken back of this round's hits. It is kept outside what Undo folds, since the table was told of them. */

import type { Battle } from '../battle.ts';
import type { Action } from '../engine/action.ts';
import { revisionBy } from '../engine/history/timeline.ts';
import type { Game } from '../game.ts';
import { type RubOut, rubOutOf } from './notices.ts';

/** An attack, or plain damage, that no longer stands as it was entered. */
export interface RevisedAttack {
  undone: boolean;
  /** Its log line, when it stands and was worked out again. */
  text?: string;
}

export interface TakenBack {
  /** Paper notices that no longer stand, under the ids that they had. */
  rubOuts: Readonly<Record<string, RubOut>>;
  /** By the number of the action. */
  revisedAttacks: Readonly<Record<string, RevisedAttack>>;
  /** They last, as notices do, until the Movement of the round after this one. */
  round: number;
}

export const NOTHING_TAKEN_BACK: TakenBack = { rubOuts: {}, revisedAttacks: {}, round: 0 };

/** Whether it is an attack, plain damage or the last rolls of either, and not the fires' End Phase. */
export function isAttack({ events }: Action): boolean {
  return (
    events.some(({ type }) => type === 'attackMade' || type === 'owedRollsMade') &&
    !events.some(({ type }) => type === 'firesSettled')
  );
}

/** What to rub out if the action is undone, by the id of each notice. */
export function rubOutsOf({ events, unmasked }: Action): [string, RubOut][] {
  return events
    .filter((event) => event.type === 'noticeGiven')
    .filter(({ unitId }) => !unitId)
    .map((event) => [event.noticeId, rubOutOf(event, Boolean(unmasked))]);
}

/** After an undoable action, which led to this round and phase. */
export function keptInPlay(
  takenBack: TakenBack,
  { round, phase }: Pick<Battle, 'round' | 'phase'>,
): TakenBack {
  return round > takenBack.round && phase !== 'initiative' ? NOTHING_TAKEN_BACK : takenBack;
}

/** After `action`, which turned `game.battle` into `battle`. */
export function advanceTakenBack(game: Game, action: Action, battle: Battle): TakenBack {
  const { takenBack } = game;
  if (action.undoable) return keptInPlay(takenBack, battle);
  const { leaving = [], entering = [] } = revisionBy(game, action) ?? {};
  const isHit = (each: Action): boolean => isAttack(each) || rubOutsOf(each).length > 0;
  if (!leaving.some(isHit) && !entering.some(isHit)) return takenBack;

  const rubOuts = { ...takenBack.rubOuts, ...Object.fromEntries(leaving.flatMap(rubOutsOf)) };
  for (const [noticeId] of entering.flatMap(rubOutsOf)) delete rubOuts[noticeId];
  const revisedAttacks = { ...takenBack.revisedAttacks };
  for (const { seq } of leaving.filter(isAttack)) revisedAttacks[seq] = { undone: true };
  for (const { seq, text, amended } of entering.filter(isAttack)) {
    if (amended) revisedAttacks[seq] = { undone: false, text };
    else delete revisedAttacks[seq];
  }
  return { rubOuts, revisedAttacks, round: battle.round };
}
