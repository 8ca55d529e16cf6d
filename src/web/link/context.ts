import { type Context, createContext } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { Command } from '../../game/concerns.ts';
import type { View } from '../../game/view.ts';
import type { Session } from './session.ts';

export const SessionContext: Context<Session | null> = createContext<Session | null>(null);

/** The session of the game on show. Its view has been loaded. */
export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This screen belongs inside a game.');
  return session;
}

/** The game as it was when the person began `editing`, for `send` to tell whether a value has changed since. */
export function useSeenView(editing = true): View {
  const { view } = useSession();
  const seen = useRef(view);
  if (!editing) seen.current = view;
  return seen.current;
}

/** Sends the command that a sheet was opened for, and closes it. */
export function useFinish(onClose: () => void): (command: Command) => void {
  const session = useSession();
  const seen = useSeenView();
  return (command) => {
    void session.send(command, seen);
    onClose();
  };
}

/** Like `useFinish`, for a sheet whose typing a refusal must not lose. Resolves to whether it has closed. */
export function useFinishIfAccepted(onClose: () => void): (command: Command) => Promise<boolean> {
  const session = useSession();
  const seen = useSeenView();
  return async (command) => {
    const accepted = await session.submit(command, seen);
    if (accepted) onClose();
    return accepted;
  };
}
