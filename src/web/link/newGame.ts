import { Refusal } from '../../common/refusal.ts';
import type { Command } from '../../game/concerns.ts';
import type { Setup } from '../../game/setup.ts';
import type { View } from '../../game/view.ts';
import { gamePath } from '../../protocol/code.ts';
import { toast } from '../kit/overlays/toast.tsx';
import { randomId } from '../platform/ids.ts';
import { navigate, path } from '../platform/router.ts';
import { linkTo } from './gameLink.ts';
import { callServer } from './http.ts';
import { rememberGame } from './myGames.ts';

type FirstCommands = (view: View) => Command[];

/** Resolves to the reason if a command fails. */
async function sendFirstCommands(
  code: string,
  token: string,
  firstCommands: FirstCommands,
): Promise<string | undefined> {
  const link = linkTo(code);
  const view = await link.call(token, 'readView');
  if (view instanceof Refusal) return view.message;
  for (const command of firstCommands(view)) {
    const sent = await link.call(token, 'sendCommand', { id: randomId(), ...command });
    if (sent instanceof Refusal) return sent.message;
  }
  return undefined;
}

/**
 * Makes a game on the server and opens it as its host. Resolves to the reason if that fails.
 * `firstCommands` gives its first commands, once its players have ids.
 */
export async function openNewGame(
  source: Setup | File,
  firstCommands?: FirstCommands,
): Promise<string | undefined> {
  const created = await (source instanceof File
    ? callServer('importGame', source)
    : callServer('createGame', source));
  if (created instanceof Refusal) return created.message;
  const { code, token, hostKey } = created;
  rememberGame(code, { token, hostKey });
  const failure = firstCommands && (await sendFirstCommands(code, token, firstCommands));
  if (failure) toast(`The game is not fully set up. ${failure}`);
  // Back from the game leads home, not to a form that would make a second one.
  navigate(gamePath(code), { replace: path.peek() !== '/' });
  return undefined;
}
