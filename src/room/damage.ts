/** Finding where a stored log is damaged, so that the game up to there can be saved. */

import { Refusal } from '../common/refusal.ts';
import type { Action } from '../game/engine/action.ts';
import { type Game, NO_GAME } from '../game/game.ts';
import { FORMAT_VERSION, parseAction } from '../game/storage/action.ts';
import { replayChecked } from '../game/storage/gameFile.ts';
import { paced, type Services } from './services.ts';
import { DamagedGameError, readParts } from './store.ts';

export interface Damage {
  /** The game before its first damaged action. */
  sound: Game;
  refusal: Refusal;
}

/** A glance that is quick enough for every action of every game that is opened. */
export function checkLooks({ at, by, round, text, events }: Action): void {
  const isWhole =
    [at, round].every(Number.isFinite) &&
    [by?.id, by?.name, text].every((value) => typeof value === 'string') &&
    Array.isArray(events);
  if (!isWhole) throw new Error('It lacks a part of every action.');
}

/** Whether an error may come of what is stored, and not of a store that is out of reach or full. */
export function suggestsDamage(error: unknown): boolean {
  return error instanceof DamagedGameError || error instanceof TypeError || error instanceof RangeError;
}

function damageAfter(code: string, sound: Game): Damage {
  const cure =
    sound.seq > 0
      ? 'The host can export everything before it, and import that as a new game.'
      : 'That is its set-up, so only a backup can bring it back.';
  const message = `Game ${code} is damaged at action ${sound.seq + 1}. ${cure}`;
  return { sound, refusal: new Refusal('damaged', 'damaged', message) };
}

/** Checks a log as an import would, so that what comes before the damage is sure to import. */
export async function findDamage(code: string, services: Services): Promise<Damage | undefined> {
  let sound = NO_GAME;
  try {
    for await (const part of readParts(services.store, code)) {
      for (const stored of part) {
        const action = parseAction(stored, FORMAT_VERSION);
        const next = action instanceof Refusal ? action : await paced(services, replayChecked(sound, action));
        if (next instanceof Refusal) return damageAfter(code, sound);
        sound = next;
      }
      await services.nextTurn();
    }
  } catch (error) {
    if (!(error instanceof DamagedGameError)) throw error;
    return damageAfter(code, sound);
  }
  return sound.seq > 0 ? undefined : damageAfter(code, sound);
}
