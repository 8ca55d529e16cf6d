/** An action as every store keeps it: as JSON, with the format in which it was written. */

import type { Action } from '../game/engine/action.ts';
import { FORMAT_VERSION, upgradeAction } from '../game/storage/action.ts';
import { DamagedGameError, NewerFormatError } from './store.ts';

export interface ActionRow {
  format: number;
  body: string;
}

export interface NewRow extends ActionRow {
  seq: number;
  at: number;
}

export function toRow(action: Action): NewRow {
  return { seq: action.seq, at: action.at, format: FORMAT_VERSION, body: JSON.stringify(action) };
}

export function fromRow({ format, body }: ActionRow): Action {
  if (format > FORMAT_VERSION) throw new NewerFormatError('This game', format, FORMAT_VERSION);
  try {
    return upgradeAction(JSON.parse(body), format) as Action;
  } catch (cause) {
    throw new DamagedGameError('A stored action cannot be read.', { cause });
  }
}
