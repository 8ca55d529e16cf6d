import { command } from '../command.ts';
import { conflict } from '../refusal.ts';

export const clockCommands = {
  pause: command(
    {},
    (play) => {
      if (play.clock.state === 'stopped') return conflict('notStarted', 'The game has not started yet.');
      if (play.clock.state === 'paused') return conflict('alreadyPaused', 'The game is paused already.');
      play.emit({ type: 'paused' });
      return 'The game was paused';
    },
    { permanent: true },
  ),

  resume: command(
    {},
    (play) => {
      if (play.clock.state !== 'paused') return conflict('notPaused', 'The game is not paused.');
      return 'The game was resumed';
    },
    { permanent: true, resumes: true },
  ),
};
