import type { CatalogStore, GameStore } from '../../room/store.ts';

/** When a game's alerts next need looking at. */
export interface AlertTime {
  code: string;
  dueAt: number;
  version: number;
}

export interface AlertClaim {
  /** One wait at one address. */
  key: string;
  /** How far into the wait the alert belongs. */
  afterMs: number;
  /** Whether it will be on a phone, and so need clearing. */
  showing: boolean;
}

/** What a server needs beyond its rooms' store: expiry, alerts, lent catalogs, and values of its own. */
export interface Store extends GameStore, CatalogStore {
  /** Deletes up to `limit` games whose newest action came before that time, and gives their codes. */
  deleteOldGames(before: number, limit: number): Promise<string[]>;

  /** The games that have an alert time, soonest first. */
  readAlertTimes(limit: number): Promise<AlertTime[]>;
  /** Sets the next time, or none. False when the time has been set since `version`. */
  putOffAlerts(code: string, dueAt: number | null, version: number): Promise<boolean>;
  /** True for one caller only, and for none once that key has a claim as late or later. */
  claimAlert(code: string, claim: AlertClaim): Promise<boolean>;
  /** Forgets a key's claims, so that its alert can be tried again. */
  releaseAlert(code: string, key: string): Promise<void>;
  readShowingAlerts(code: string): Promise<string[]>;
  /** True for the one caller that finds the key's alert showing. Its claim stands. */
  claimClearing(code: string, key: string): Promise<boolean>;

  /** For what a server makes once, such as its push keys: answers with the first value ever given that name. */
  keepFirst(name: string, value: string): Promise<string>;

  /** Rejects when the store does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
