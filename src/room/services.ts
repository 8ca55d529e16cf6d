/** What a room needs from the world around it. A server, a browser and a test each bring their own. */

import type { Refusal } from '../common/refusal.ts';
import type { Steps } from '../common/steps.ts';
import type { AlertTest } from '../protocol/alerts.ts';
import type { Address } from './addresses.ts';
import type { Room } from './room.ts';
import type { CatalogStore, GameStore } from './store.ts';

/** Whatever reaches phones that are not looking at the game. */
export interface AlertSender {
  hasNtfy: boolean;
  /** Links have an address of the operator's choosing, unless a seated player came by another. */
  hasPublicUrl: boolean;
  /** Told of each change to a game that has alert addresses. */
  wake(): void;
  test(room: Room, playerId: string | null, addresses: readonly Address[]): Promise<AlertTest | Refusal>;
  /** A player's page has shown this turn, so its call is not needed. */
  seen(room: Room, playerIds: readonly string[], turnId: string): Promise<void>;
}

export interface Services {
  store: GameStore;
  now: () => number;
  rollDie: () => number;
  /** Resolves once other waiting work has had its turn. */
  nextTurn: () => Promise<void>;
  /** Names the web app that goes with this room. */
  build: string;
  alerts?: AlertSender;
  /** Only a server has other phones to lend a catalog to. */
  catalogs?: CatalogStore;
  /** Asked after each part of a game has been read into memory. A refusal ends the opening. */
  refuseToOpen?: (room: Room) => Refusal | undefined;
}

const SLICE_MS = 5;

/** Runs long work to its end, and lets other games have their turn between its steps. */
export async function paced<T>({ nextTurn }: Services, steps: Steps<T>): Promise<T> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
