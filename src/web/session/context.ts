import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Session } from './session.ts';

export const SessionContext: Context<Session | null> = createContext<Session | null>(null);

/** The session of the game on show. Its view has been loaded. */
export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This screen belongs inside a game.');
  return session;
}
