/** What the server says. What it accepts is in requests.ts. */

import type { Refusal } from '../common/refusal.ts';
import type { View } from '../game/view.ts';
import type { AlertView } from './alerts.ts';
import type { CatalogLabel } from './catalog.ts';
import type { Patch } from './patch.ts';

/** A refusal on the wire. */
export type ApiError = Pick<Refusal, 'code' | 'message'>;

export interface SeatRequestView {
  id: string;
  name: string;
  sideId: string;
  /** Null when the person asks to join as a new player. */
  playerId: string | null;
  device: string;
}

export interface DeviceView {
  id: string;
  label: string;
  host: boolean;
  playerIds: string[];
}

/** Who sits where, as one device may know it. */
export interface Seating {
  /** Null for a watcher, and for a token that has been signed out. */
  you: (DeviceView & { showAll: boolean; request: SeatRequestView | null }) | null;
  takenIds: string[];
  /** The requests that this device may answer. */
  requests: SeatRequestView[];
  /** For the host alone. */
  devices: DeviceView[];
  /** This device's alerts and the table's. Left out when there are none. */
  alerts?: AlertView[];
  /** What the host lends, for the host and seated players. Left out when there is nothing. */
  catalog?: CatalogLabel;
}

export interface CreatedGame {
  code: string;
  token: string;
  hostKey: string;
}

export interface SeatAnswer {
  token: string;
  /** Set while the seat awaits approval. */
  requestId?: string;
}

export interface ServerInfo {
  /** Where other devices can reach this server, best first. Empty when the page's own address will do. */
  origins: string[];
  /** What the operator lends to everyone. Left out when there is nothing. */
  catalog?: CatalogLabel;
}

export type ServerMessage =
  | { type: 'snapshot'; seq: number; now: number; build: string; view: View; seating: Seating }
  | { type: 'change'; seq: number; patch: Patch }
  | { type: 'seating'; seq: number; seating: Seating }
  | { type: 'accepted'; id: string; seq: number }
  | { type: 'refused'; id: string | null; error: ApiError }
  | { type: 'pong'; now: number };

/** The close code of a socket whose game does not exist. */
export const CLOSE_NO_SUCH_GAME = 4404;

/** The most entries that one request may ask of the log. */
export const MOST_LOG_ENTRIES = 500;

/** Refusals that say "not now" rather than "no": the same command may be sent again. */
export const RETRYABLE_CODES: readonly string[] = ['rateLimited', 'unavailable'];

/** What the server tells the service worker, and the worker its pages. */

export interface Release {
  build: string;
  /** The address of every asset, from that of the worker. */
  files: string[];
  /** The static site, which has no server. */
  isSite?: boolean;
}

/** A page tells the worker that the Home Screen app has been opened at its home screen. */
export type PageNews = 'openedAtHome';

export type WorkerNews = { type: 'build'; build: string } | { type: 'open'; path: string };
