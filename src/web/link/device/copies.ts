import type { Action } from '../../../game/engine/action.ts';
import type { GameFile } from '../../../game/storage/gameFile.ts';
import { fromRow } from '../../../room/rows.ts';
import { type ActionRecord, between, type Database } from './database.ts';

/** Two logs that agree on one action agree on all before it, since an action has its number and its moment. */
export function isSameAction(one: Action | undefined, other: Action | undefined): boolean {
  return one !== undefined && one.seq === other?.seq && one.at === other.at && one.text === other.text;
}

/**
 * - `contradicts`: the part is empty or tells another history, as from a server that has gone back to a backup.
 * - `leavesGap`: the copy was dropped while the part was on its way.
 */
export type Fit = 'added' | 'contradicts' | 'leavesGap';

/** The logs of games on a server, as far as their host's device has fetched them. */
export class Copies {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async newest(code: string): Promise<Action | undefined> {
    const cursor = await this.#database.transact('readonly', (tables) =>
      tables.objectStore('copies').openCursor(between(code), 'prev'),
    );
    return cursor ? fromRow(cursor.value) : undefined;
  }

  async read(code: string): Promise<Action[]> {
    const rows = await this.#database.transact('readonly', (tables) =>
      tables.objectStore('copies').getAll(between(code)),
    );
    return rows.map(fromRow);
  }

  /** Adds a part of the log, if it begins within the copy or just after it. */
  extend(code: string, { version, actions }: GameFile): Promise<Fit> {
    const rows = actions.map(
      (action): ActionRecord => ({ code, seq: action.seq, format: version, body: JSON.stringify(action) }),
    );
    return this.#database.transact('readwrite', async (tables) => {
      const copies = tables.objectStore('copies');
      const [first] = actions;
      const held = first && (await copies.get([code, first.seq]));
      if (!first || (held && !isSameAction(JSON.parse(held.body), first))) return 'contradicts';
      if (first.seq > 1 && !(await copies.getKey([code, first.seq - 1]))) return 'leavesGap';
      await Promise.all(rows.map((row) => copies.put(row)));
      return 'added';
    });
  }

  async drop(code: string): Promise<void> {
    await this.#database.transact('readwrite', (tables) =>
      tables.objectStore('copies').delete(between(code)),
    );
  }
}
