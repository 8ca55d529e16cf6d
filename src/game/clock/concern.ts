/** Pausing, and the times that others see. The clocks themselves are kept outside the battle: see timekeeping.ts. */

import { conflict } from '../../common/refusal.ts';
import { command } from '../engine/command.ts';
import type { Concern, Viewing } from '../engine/concern.ts';
import { outsideEvent } from '../engine/event.ts';
import { refuseIfPlayedOn } from '../engine/seen.ts';
import * as valid from '../engine/validation.ts';
import type { Pace } from './pace.ts';
import { paceOf } from './pace.ts';
import type { TimeReport } from './report.ts';
import { timeReport } from './report.ts';
import type { Clock } from './time.ts';
import { clockOf } from './time.ts';
import { timesSoFar } from './timekeeping.ts';

export const clockEvents = {
  paused: outsideEvent({}),
  resumed: outsideEvent({}),
  /** A pause that reaches back to the action before it. */
  imported: outsideEvent({}),
};

const clockCommands = {
  pause: command(
    'player',
    { seen: valid.seq.optional() },
    (play, { seen }) => {
      if (clockOf(play).state === 'stopped') return conflict('notStarted', 'The game has not started yet.');
      if (clockOf(play).state === 'paused') return conflict('alreadyPaused', 'The game is paused already.');
      const late = refuseIfPlayedOn(play, seen, 'the game was not paused');
      if (late) return late;
      play.emit({ type: 'paused' });
      return 'The game was paused';
    },
    { permanent: true },
  ),

  resume: command(
    'player',
    {},
    (play) => {
      if (clockOf(play).state !== 'paused') return conflict('notPaused', 'The game is not paused.');
      return 'The game was resumed';
    },
    { permanent: true, resumes: true },
  ),
};

export interface ClockView {
  clock: Clock;
  phaseCalledAtMs: number;
  pace: Pace;
  /** Once the game is over. */
  report: TimeReport | null;
}

function view({ game, battle, now }: Viewing): ClockView {
  const { at, elapsedMs, state, underWay } = game.clock;
  return {
    clock: { at, elapsedMs, state, underWay },
    phaseCalledAtMs: game.phaseCalledAtMs,
    pace: paceOf(timesSoFar(game, elapsedMs), battle.round, elapsedMs),
    report: battle.over ? timeReport(game, now) : null,
  };
}

export const clock = { commands: clockCommands, events: clockEvents, view } satisfies Concern;
