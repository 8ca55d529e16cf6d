/** The area attack that artillery, bombs and support cards end in. It has no state, and their commands are theirs. */

import type { GameEvent } from '../battle.ts';
import type { Action } from '../engine/action.ts';
import type { Outcome } from '../engine/command.ts';
import type { Concern } from '../engine/concern.ts';
import { findPlayer, NO_SUCH_PLAYER } from '../engine/lookup.ts';
import type { Play } from '../engine/play.ts';
import { emitWithHeat } from '../units/endPhase.ts';
import { areaEvents } from './stored.ts';
import { strikeArea } from './strike.ts';

const FOLLOWING_HEAT: readonly GameEvent['type'][] = ['unitEdited', 'lancesChanged'];

/** What led up to the attack stands as it was, and so do its weapon, its number and its dice. */
function workOutAgain(play: Play, { events, reads = [] }: Action): Outcome | undefined {
  const at = events.findIndex(({ type }) => type === 'areaEntered');
  const entered = events[at];
  if (entered?.type !== 'areaEntered') return undefined;
  const { playerId, unitId, label } = entered.by;
  const place = findPlayer(play.battle, playerId);
  if (!place) return NO_SUCH_PLAYER;
  const attacker = { ...place, unit: unitId === null ? undefined : play.battle.units[unitId], label };
  play.read(...reads);
  return strikeArea(play, attacker, entered, { ...entered, oweRest: true }, () => {
    // In the End Phase, the attacker's heat follows from its card as it is now.
    for (const event of events.slice(0, at)) {
      if (event.type === 'unitFought') emitWithHeat(play, event);
      else if (play.battle.phase !== 'end' || !FOLLOWING_HEAT.includes(event.type)) play.emit(event);
    }
  });
}

export const area = { commands: {}, events: areaEvents, workOutAgain } satisfies Concern;
