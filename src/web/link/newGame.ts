import { Refusal } from '../../common/refusal.ts';
import type { Command } from '../../game/concerns.ts';
import type { Setup } from '../../game/setup.ts';
import type { View } from '../../game/view.ts';
import { gamePath } from '../../protocol/code.ts';
import { confirm } from '../kit/overlays/confirm.tsx';
import { toast } from '../kit/overlays/toast.tsx';
import { HAS_SERVER } from '../platform/build.ts';
import { randomId } from '../platform/ids.ts';
import { askOnceToPersist } from '../platform/persistence.ts';
import { navigate, path } from '../platform/router.ts';
import { type Stored, stored } from '../platform/storage.ts';
import { rememberDeviceGame } from './device/deviceLink.ts';
import { saveGameFile, serverIsAway } from './device/games.ts';
import { isStorageTrouble, NOT_LOADED } from './device/refusals.ts';
import { askHost } from './device/worker.ts';
import { linkTo } from './gameLink.ts';
import { callServer, UNREACHABLE } from './http.ts';
import { type MyGame, myGame, rememberGame } from './myGames.ts';

type Source = Setup | File;
type FirstCommands = (view: View) => Command[];

/** New games are to live on this device, although there is a server. */
export const hostOnDevice: Stored<boolean> = stored('hostOnDevice', false);

/** Resolves to the reason if a command fails. */
async function sendFirstCommands(code: string, firstCommands: FirstCommands): Promise<string | undefined> {
  const link = linkTo(code);
  const token = myGame(code)?.token ?? null;
  const view = await link.call(token, 'readView');
  if (view instanceof Refusal) return view.message;
  for (const command of firstCommands(view)) {
    const sent = await link.call(token, 'sendCommand', { id: randomId(), ...command });
    if (sent instanceof Refusal) return sent.message;
  }
  return undefined;
}

async function offerAsFile(setup: Setup, trouble: Refusal): Promise<void> {
  const detail = `${trouble.message} Or save the game as a file, and import it in another browser.`;
  if (await confirm({ title: 'The game cannot be stored here', detail, action: 'Save as a file' }))
    saveGameFile('new-battle', await askHost('setupAsFile', setup));
}

async function createOnDevice(source: Source): Promise<string | Refusal> {
  askOnceToPersist();
  const code = await askHost('createGame', source);
  if (!(code instanceof Refusal)) rememberDeviceGame(code);
  else if (isStorageTrouble(code) && !(source instanceof File)) void offerAsFile(source, code);
  return code;
}

/** Resolves to the new game's code. While the server is away, the game is made on this device. */
async function create(source: Source): Promise<string | Refusal> {
  if (!HAS_SERVER || hostOnDevice.value) return createOnDevice(source);
  const created = await (source instanceof File
    ? callServer('importGame', source)
    : callServer('createGame', source));
  if (!(created instanceof Refusal)) {
    rememberGame(created.code, created);
    return created.code;
  }
  if (created !== UNREACHABLE) return created;
  const code = await createOnDevice(source);
  if (code instanceof Refusal) return code === NOT_LOADED ? UNREACHABLE : code;
  serverIsAway.value = true;
  toast('The server does not answer, so this game is on this device.');
  return code;
}

/**
 * Makes a game and opens it as its host. Resolves to the reason if that fails.
 * `firstCommands` gives its first commands, once its players have ids. This device remembers the `facts` about it.
 */
export async function openNewGame(
  source: Source,
  firstCommands?: FirstCommands,
  facts?: Partial<MyGame>,
): Promise<string | undefined> {
  const code = await create(source);
  if (code instanceof Refusal) return code.message;
  if (facts) rememberGame(code, facts);
  const failure = firstCommands && (await sendFirstCommands(code, firstCommands));
  if (failure) toast(`The game is not fully set up. ${failure}`);
  // Back from the game leads home, not to a form that would make a second one.
  navigate(gamePath(code), { replace: path.peek() !== '/' });
  return undefined;
}
