/** Moving a game from this device to a server. It is marked as moved before its log is read, so nothing played here is left behind. */

import { Refusal } from '../../../common/refusal.ts';
import type { GameFile } from '../../../game/storage/gameFile.ts';
import { callServer } from '../http.ts';
import { type Moved, myGame, rememberGame } from '../myGames.ts';
import { saveGameFile } from './games.ts';
import { askHost } from './worker.ts';

const BY_FILE: Moved = { code: null };

async function handOver(code: string): Promise<GameFile | Refusal> {
  const marked = await askHost('setMoved', code, BY_FILE);
  return marked instanceof Refusal ? marked : askHost('readFile', code);
}

async function setMoved(code: string, moved: Moved | undefined): Promise<void> {
  await askHost('setMoved', code, moved);
  rememberGame(code, { moved });
}

/** To the server that this page came from. Resolves to the game's code there; after a refusal, play goes on here. */
export async function moveToServer(code: string): Promise<string | Refusal> {
  // An upload has no time limit, and the game is closed while it lasts.
  const server = await callServer('readServer');
  if (server instanceof Refusal) return server;
  const file = await handOver(code);
  const created =
    file instanceof Refusal ? file : await callServer('importGame', new Blob([JSON.stringify(file)]));
  if (created instanceof Refusal) {
    await setMoved(code, undefined);
    return created;
  }
  await setMoved(code, { code: created.code });
  rememberGame(created.code, { ...created, name: myGame(code)?.name ?? created.code });
  return created.code;
}

/** To any server, by a file that the host imports there. Resolves to the reason if that fails. */
export async function moveByFile(code: string): Promise<Refusal | undefined> {
  const file = await handOver(code);
  await setMoved(code, file instanceof Refusal ? undefined : BY_FILE);
  if (file instanceof Refusal) return file;
  saveGameFile(code, file);
  return undefined;
}
