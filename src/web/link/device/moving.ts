/** Moving a game from this device to a server. It is marked as moved before its log is read, so nothing played here is left behind. */

import { Refusal } from '../../../common/refusal.ts';
import type { GameFile } from '../../../game/storage/gameFile.ts';
import { callServer } from '../http.ts';
import { type Moved, myGame, rememberGame } from '../myGames.ts';
import { MOVED } from './database.ts';
import { saveGameFile } from './games.ts';
import { askHost } from './worker.ts';

const BY_FILE: Moved = { code: null };
const UNFINISHED: Moved = { code: null, unfinished: true };

async function setMoved(code: string, moved: Moved | undefined): Promise<void> {
  await askHost('setMoved', code, moved);
  rememberGame(code, { moved });
}

/** Opens the game to play here again. */
export function callOffMove(code: string): Promise<void> {
  return setMoved(code, undefined);
}

/** Closes the game and gives its log. If another move has come first, the page shows that one. */
async function handOver(code: string, moved: Moved): Promise<GameFile | Refusal> {
  const earlier = await askHost('beginMove', code, moved);
  if (earlier instanceof Refusal) return earlier;
  if (earlier) {
    rememberGame(code, { moved: earlier });
    return MOVED;
  }
  const file = await askHost('readFile', code);
  if (file instanceof Refusal) await callOffMove(code);
  return file;
}

/** To the server that this page came from. Resolves to the game's code there; after a refusal, play goes on here. */
export async function moveToServer(code: string): Promise<string | Refusal> {
  // An upload has no time limit, and the game is closed while it lasts.
  const server = await callServer('readServer');
  if (server instanceof Refusal) return server;
  const file = await handOver(code, UNFINISHED);
  if (file instanceof Refusal) return file;
  const created = await callServer('importGame', new Blob([JSON.stringify(file)]));
  if (created instanceof Refusal) {
    await callOffMove(code);
    return created;
  }
  // The host's key comes first, since a reload from here on must not lose it.
  rememberGame(created.code, { ...created, name: myGame(code)?.name ?? created.code });
  await setMoved(code, { code: created.code });
  return created.code;
}

/** To any server, by a file that the host imports there. Resolves to the reason if that fails. */
export async function moveByFile(code: string): Promise<Refusal | undefined> {
  const file = await handOver(code, BY_FILE);
  if (file instanceof Refusal) return file;
  rememberGame(code, { moved: BY_FILE });
  saveGameFile(code, file);
  return undefined;
}
