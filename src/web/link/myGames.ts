import { forgetStored, type Stored, stored } from '../platform/storage.ts';
import { forgetLastView } from './lastViews.ts';

/** Where a game on this device has gone: its code on this page's server, or null if it left as a file. */
export interface Moved {
  code: string | null;
  /** It is on its way to this page's server, or the page was closed while it was. */
  unfinished?: true;
}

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
  /** It lives in this browser, and not on a server. */
  onDevice?: true;
  moved?: Moved;
  /** It is a demo battle whose guide has not been closed. */
  guided?: boolean;
  /** It lives on this device, and calls and reminds its players all the same. */
  calls?: boolean;
  /** It lives on a server, and its host has agreed to a copy here. */
  copy?: boolean;
  /** The game on this device that was made from that copy when the server was lost. */
  carriedOnAs?: string;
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
