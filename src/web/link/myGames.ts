import { forgetStored, type Stored, stored } from '../platform/storage.ts';
import { forgetLastView } from './lastViews.ts';

/** What this device remembers of a game that it has opened. */
export interface MyGame {
  code: string;
  name: string;
  /** Such as "Round 3 · Movement". */
  status: string;
  openedAt: number;
  token: string | null;
  /** The private half of the host link, on a device that has held it. */
  hostKey: string | null;
  /** It chose to watch, so it is not asked for a seat again. */
  watching: boolean;
}

/** The most recently opened first. */
export const myGames: Stored<MyGame[]> = stored<MyGame[]>('games', []);

export function myGame(code: string): MyGame | undefined {
  return myGames.value.find((game) => game.code === code);
}

export function rememberGame(code: string, facts: Partial<MyGame>): void {
  const known = myGame(code) ?? { code, name: code, status: '', token: null, hostKey: null, watching: false };
  myGames.set([
    { ...known, ...facts, openedAt: Date.now() },
    ...myGames.value.filter((game) => game.code !== code),
  ]);
}

export function forgetGame(code: string): void {
  forgetLastView(code);
  forgetStored(code);
  myGames.set(myGames.value.filter((game) => game.code !== code));
}
