/** The host's copy of a game on a server: keeping it up to date, and carrying on from it. */

import { type Signal, signal } from '@preact/signals';
import { Refusal } from '../../../common/refusal.ts';
import { toast } from '../../kit/overlays/toast.tsx';
import { myGame, rememberGame } from '../myGames.ts';
import type { Session } from '../session.ts';
import { forkGame, serverIsAway } from './games.ts';
import { askHost } from './worker.ts';

const LOOK_EVERY_MS = 1000;
const RETRY_MS = 5000;

/** The last action in the open game's copy, or why the copy could not be brought up to date. */
export const copyState: Signal<number | Refusal> = signal(0);

/** The copy becomes a game on this device. Resolves to its code. */
async function forkCopy(code: string): Promise<string | Refusal> {
  const forked = await forkGame(await askHost('readCopy', code));
  if (forked instanceof Refusal) return forked;
  const { name = forked, status = '' } = myGame(code) ?? {};
  rememberGame(forked, { name, status });
  return forked;
}

/** For a server that has gone back to a backup. The history that it has lost is kept, and the copy begins again. */
async function setAside(session: Session): Promise<number | Refusal> {
  const forked = await forkCopy(session.code);
  const dropped = forked instanceof Refusal ? forked : await askHost('dropCopy', session.code);
  if (dropped instanceof Refusal) return dropped;
  toast('The server has lost part of this game. Your copy of it is now a separate game on the home screen.');
  return 0;
}

/** Resolves to the last action in the copy. */
export async function updateCopy(session: Session): Promise<number | Refusal> {
  const { code } = session;
  const held = await askHost('copyReaches', code);
  if (held instanceof Refusal) return held;
  // The newest action here is fetched again, to see that the server's history is still the same one.
  for (let from = Math.max(1, held.seq); ; ) {
    const part = await session.call('exportPart', from);
    if (part instanceof Refusal) return part;
    if (!myGame(code)?.copy) return 0;
    const fit = await askHost('extendCopy', code, part);
    if (fit instanceof Refusal) return fit;
    if (fit === 'contradicts') return setAside(session);
    if (fit === 'leavesGap') return updateCopy(session);
    from += part.actions.length;
    if (from > session.view.seq) return from - 1;
  }
}

/** Fetches each new action soon after it is made, until the function that it returns is called. */
export function keepCopy(session: Session): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const look = async (): Promise<void> => {
    const behind = session.status === 'live' && session.who.host && copyState.peek() !== session.view.seq;
    const state = behind ? await updateCopy(session) : copyState.peek();
    if (stopped) return;
    copyState.value = state;
    timer = setTimeout(look, behind && state instanceof Refusal ? RETRY_MS : LOOK_EVERY_MS);
  };
  void look();
  return () => {
    stopped = true;
    clearTimeout(timer);
    copyState.value = 0;
  };
}

/** Withdraws the host's agreement, and deletes the copy. Resolves to the reason if that fails. */
export async function stopCopying(code: string): Promise<Refusal | undefined> {
  rememberGame(code, { copy: false });
  const dropped = await askHost('dropCopy', code);
  if (!(dropped instanceof Refusal)) return undefined;
  rememberGame(code, { copy: true });
  return dropped;
}

/** Goes on from the copy, as a new game on this device. Resolves to its code. */
export async function carryOn(code: string): Promise<string | Refusal> {
  const forked = await forkCopy(code);
  if (forked instanceof Refusal) return forked;
  rememberGame(code, { carriedOnAs: forked });
  serverIsAway.value = true;
  return forked;
}
