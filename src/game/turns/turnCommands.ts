import { conflict, Refusal } from '../../common/refusal.ts';
import { list } from '../../common/words.ts';
import { clockOf, type TurnCall, timeTurn } from '../clock/time.ts';
import { command } from '../engine/command.ts';
import { lanceCount, placeOf } from '../engine/lookup.ts';
import { activityOf, isMoving } from '../engine/phases.ts';
import type { Play } from '../engine/play.ts';
import * as valid from '../engine/validation.ts';
import type { Player } from '../roster/state.ts';
import type { Turn } from './state.ts';
import { dealPutOff } from './steps.ts';
import { closeTurn, cutTurn, extendTurn } from './turn.ts';

interface Called {
  turn: Turn;
  call: TurnCall;
  player: Player;
}

/** The turn that a command names, if it is still up and the actor may play it. */
function called(play: Play, turnId: string): Called | Refusal {
  for (const turn of play.battle.turns) {
    const call = play.game.calls[turn.id];
    if (call?.id !== turnId) continue;
    const { side, player } = placeOf(play.battle, turn.playerId);
    const denied = play.refuseFor({ sideId: side.id });
    if (denied) return denied;
    play.actAs(player.id);
    return { turn, call, player };
  }
  return conflict('staleTurn', 'That turn is no longer up.');
}

export function finishTurn(play: Play, turnId: string): string | Refusal {
  const up = called(play, turnId);
  if (up instanceof Refusal) return up;
  closeTurn(play, up.turn, 'finished');
  return `${up.player.name} finished ${activityOf(play.battle)}`;
}

export const turnCommands = {
  startTurn: command(
    'side',
    { turnId: valid.id },
    (play, { turnId }) => {
      const up = called(play, turnId);
      if (up instanceof Refusal) return up;
      const { turn, call, player } = up;
      if (call.startedAtMs !== null) return conflict('alreadyStarted', `${player.name} has started already.`);
      const { reminders } = timeTurn(call, play.battle.reminderMinutes, clockOf(play).elapsedMs);
      play.emit({ type: 'turnStarted', turnId: turn.id, playerId: player.id, reminders });
      return `${player.name} started ${activityOf(play.battle)}`;
    },
    { resumes: true },
  ),

  finishTurn: command('side', { turnId: valid.id }, (play, { turnId }) => finishTurn(play, turnId), {
    resumes: true,
  }),

  putOffTurn: command(
    'side',
    { turnId: valid.id },
    (play, { turnId }) => {
      const up = called(play, turnId);
      if (up instanceof Refusal) return up;
      const { turn, call, player } = up;
      if (!isMoving(play.battle) || call.startedAtMs !== null) {
        return conflict('cannotPutOff', 'Only a Movement turn that has not started can be put off.');
      }
      const { shares, nextUpId } = dealPutOff(play.battle, turn);
      if (shares.length === 0)
        return conflict('nobodyElse', `No teammate can move in ${player.name}'s place.`);
      const passed = shares.reduce((sum, share) => sum + share.lances, 0);
      cutTurn(play, turn, turn.lances - passed, 'putOff');
      play.emit({ type: 'rotated', sideId: placeOf(play.battle, player.id).side.id, nextUpId });
      for (const { playerId, lances } of shares) extendTurn(play, playerId, lances);
      const names = shares.map(({ playerId }) => placeOf(play.battle, playerId).player.name);
      return `${player.name} put off ${activityOf(play.battle)} ${lanceCount(play.battle, passed)}, so the turn goes to ${list(names)}`;
    },
    { resumes: true },
  ),
};
