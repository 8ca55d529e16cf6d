/** The games that live on this device, as whole things: listed, saved, deleted, backed up and restored. */

import { type Signal, signal } from '@preact/signals';
import { Refusal } from '../../../common/refusal.ts';
import type { GameFile } from '../../../game/storage/gameFile.ts';
import { orToast } from '../../kit/overlays/toast.tsx';
import { saveFile } from '../../platform/share.ts';
import { forgetGame, myGame } from '../myGames.ts';
import { Database, type StoreError } from './database.ts';
import { rememberDeviceGame } from './deviceLink.ts';
import type { GameBackup, Restored } from './host.ts';
import { askHost } from './worker.ts';

export type { GameBackup, Restored };

/** A game came to this device because the page's server had stopped answering. */
export const serverIsAway: Signal<boolean> = signal(false);

/** Their codes. Any that the home screen has lost are put back on it. It starts no worker. */
export async function listDeviceGames(): Promise<string[] | Refusal> {
  const database = new Database();
  const games = await database.readGames().catch(({ refusal }: StoreError) => refusal);
  await database.close();
  if (games instanceof Refusal) return games;
  for (const { code, moved } of games) rememberDeviceGame(code, moved);
  return games.map(({ code }) => code);
}

export function backUpDeviceGame(code: string): Promise<GameBackup | Refusal> {
  return askHost('backUp', code);
}

/** Checks a `GameBackup` and adds its game. No game that is here already is changed. */
export async function restoreDeviceGame(backup: unknown): Promise<Restored | Refusal> {
  const restored = await askHost('restore', backup);
  if (!(restored instanceof Refusal)) rememberDeviceGame(restored.code, restored.moved);
  return restored;
}

/** Forgets a game, and deletes whatever this device holds of it. Resolves to the reason if that fails. */
export async function removeFromDevice(code: string): Promise<Refusal | undefined> {
  const { onDevice, copy } = myGame(code) ?? {};
  const outcome = (onDevice || copy) && (await askHost(onDevice ? 'deleteGame' : 'dropCopy', code));
  if (outcome instanceof Refusal) return outcome;
  forgetGame(code);
  return undefined;
}

/** Hands the file to the browser, or shows why there is none. */
export function saveGameFile(name: string, answer: GameFile | Refusal): void {
  const file = orToast(answer);
  if (file) saveFile(`lancecall-${name}.json`, JSON.stringify(file), 'application/json');
}

export async function saveDeviceGame(code: string): Promise<void> {
  saveGameFile(code, await askHost('readFile', code));
}

/** Makes a log a new game on this device, apart from the one that it came from. Resolves to its code. */
export async function forkGame(file: GameFile | Refusal): Promise<string | Refusal> {
  const code = file instanceof Refusal ? file : await askHost('createGame', new Blob([JSON.stringify(file)]));
  if (!(code instanceof Refusal)) rememberDeviceGame(code);
  return code;
}
