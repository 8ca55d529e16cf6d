import type { Command } from '../../game/concerns.ts';
import { useSession } from './context.ts';

/** Sends the command that a sheet was opened for, and closes it. */
export function useFinish(onClose: () => void): (command: Command) => void {
  const session = useSession();
  return (command) => {
    void session.send(command);
    onClose();
  };
}
