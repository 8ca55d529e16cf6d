import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Command } from '../../game/concerns.ts';
import type { Session } from './session.ts';

export const SessionContext: Context<Session | null> = createContext<Session | null>(null);

/** The session of the game on show. Its view has been loaded. */
export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This screen belongs inside a game.');
  return session;
}

/** Sends the command that a sheet was opened for, and closes it. */
export function useFinish(onClose: () => void): (command: Command) => void {
  const session = useSession();
  return (command) => {
    void session.send(command);
    onClose();
  };
}

/** Like `useFinish`, for a sheet whose typing a refusal must not lose. Resolves to whether it was accepted. */
export function useFinishIfAccepted(onClose: () => void): (command: Command) => Promise<boolean> {
  const session = useSession();
  return async (command) => {
    const accepted = await session.send(command);
    if (accepted) onClose();
    return accepted;
  };
}
