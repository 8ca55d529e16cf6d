import type { Command } from '../../game/commands.ts';
import type { Setup } from '../../game/setup.ts';
import type { View } from '../../game/view.ts';
import { gamePath } from '../../protocol/code.ts';
import type { CreatedGame } from '../../protocol/messages.ts';
import { callApi } from '../platform/api.ts';
import { randomId } from '../platform/ids.ts';
import { rememberGame } from '../platform/myGames.ts';
import { navigate, path } from '../platform/router.ts';

/** A setup, and the commands that furnish the game once its players have ids. */
export class ReadyGame {
  readonly setup: Setup;
  readonly furnish: (view: View) => Command[];

  constructor(setup: Setup, furnish: (view: View) => Command[]) {
    this.setup = setup;
    this.furnish = furnish;
  }
}

/** Makes a game on the server and opens it as its host. Resolves to the reason if that fails. */
export async function openNewGame(
  route: '/games' | '/games/import',
  body: unknown,
  firstCommands: readonly Command[] = [],
): Promise<string | undefined> {
  const ready = body instanceof ReadyGame ? body : undefined;
  const created = await callApi<CreatedGame>('POST', route, { body: ready?.setup ?? body });
  if (!created.ok) return created.error.message;
  const { code, token, hostKey } = created.value;
  rememberGame(code, { token, hostKey });
  const seen = ready && (await callApi<View>('GET', `/games/${code}`, { token }));
  const furnishing = ready && seen?.ok ? ready.furnish(seen.value) : [];
  for (const command of [...furnishing, ...firstCommands]) {
    await callApi('POST', `/games/${code}/commands`, { token, body: { id: randomId(), ...command } });
  }
  // Back from the game leads home, not to a form that would make a second one.
  navigate(gamePath(code), { replace: path.peek() !== '/' });
  return undefined;
}
