/**
 * What a stored action may hold. Events are described by these alone, never by the commands' schemas or `LIMITS`,
 * so that tightening a command cannot refuse an old game. A bound here may rise, but never fall.
 */
import { z } from 'zod';
import { line, whole } from '../../common/schemas.ts';

export const STORED_LIMITS = {
  minSides: 2,
  sides: 8,
  players: 64,
  lancesPerPlayer: 99,
  /** Each side may fill the game's limit with reserves that the others do not see. */
  units: 8000,
  pieces: 200,
  reminders: 5,
  actions: 100_000,
} as const;

export const id = z.string('must be an id').min(1, 'must be an id').max(64, 'must be an id');
/** An id that the game made, and that may therefore serve as an object's key. */
export const newId = z.string().regex(/^[a-z]\d+(-\d+)?$/);
export const name = line(60);
/** A name together with others, as in "Ana's Lantern (A1)". */
export const label = z.string().max(4096);
export const sentence = z.string().max(8192);
export const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour like #aa3300');
export const flag = z.boolean().optional();
export const inches = z.number().min(0).max(999);
export const initiativeBonus = whole(-10, 10);
/** An action's number, a round, or any other count without a bound of its own. */
export const count = whole(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, as far as a `Date` goes. */
export const moment = whole(0, 8.64e15);
