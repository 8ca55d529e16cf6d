import type { Command } from '../../game/concerns.ts';
import type { View } from '../../game/view.ts';
import { gamePath } from '../../protocol/code.ts';
import type { CreatedGame } from '../../protocol/messages.ts';
import { toast } from '../kit/toast.tsx';
import { callApi } from '../platform/api.ts';
import { randomId } from '../platform/ids.ts';
import { rememberGame } from '../platform/myGames.ts';
import { navigate, path } from '../platform/router.ts';

type Furnish = (view: View) => Command[];

/** Resolves to the reason if a command fails. */
async function furnishGame(code: string, token: string, furnish: Furnish): Promise<string | undefined> {
  const seen = await callApi<View>('GET', `/games/${code}`, { token });
  if (!seen.ok) return seen.error.message;
  for (const command of furnish(seen.value)) {
    const sent = await callApi('POST', `/games/${code}/commands`, {
      token,
      body: { id: randomId(), ...command },
    });
    if (!sent.ok) return sent.error.message;
  }
  return undefined;
}

/**
 * Makes a game on the server and opens it as its host. Resolves to the reason if that fails.
 * `furnish` gives its first commands, once its players have ids.
 */
export async function openNewGame(
  route: '/games' | '/games/import',
  body: unknown,
  furnish?: Furnish,
): Promise<string | undefined> {
  const created = await callApi<CreatedGame>('POST', route, { body });
  if (!created.ok) return created.error.message;
  const { code, token, hostKey } = created.value;
  rememberGame(code, { token, hostKey });
  const failure = furnish && (await furnishGame(code, token, furnish));
  if (failure) toast(`The game is not fully set up. ${failure}`);
  // Back from the game leads home, not to a form that would make a second one.
  navigate(gamePath(code), { replace: path.peek() !== '/' });
  return undefined;
}
