/** What the server accepts, besides the commands of the game itself. */

import { z } from 'zod';
import { Refusal } from '../common/refusal.ts';
import { either, parse, whole } from '../common/schemas.ts';
import type { Command } from '../game/concerns.ts';
import { parseCommand } from '../game/decide.ts';
import * as valid from '../game/engine/validation.ts';
import { MOST_LOG_ENTRIES } from './messages.ts';

const ID_RULE = 'must be a string of 1 to 64 characters';
export const secret = z.string().max(200);

const envelope = z.looseObject(
  { id: z.string(ID_RULE).min(1, ID_RULE).max(64, ID_RULE) },
  'A command must be a JSON object.',
);

/** A command with the id that its sender made, so that sending it again is harmless. */
export interface SentCommand {
  id: string;
  command: Command;
}

function parseSentCommand(input: unknown): SentCommand | Refusal {
  const sent = parse(envelope, input);
  if (sent instanceof Refusal) return sent;
  const { id, ...rest } = sent;
  const command = parseCommand(rest);
  return command instanceof Refusal ? command : { id, command };
}

export const sentCommand = z.custom<{ id: string } & Command>().transform((input, context): SentCommand => {
  const sent = parseSentCommand(input);
  if (!(sent instanceof Refusal)) return sent;
  context.issues.push({ code: 'custom', message: sent.message, input });
  return z.NEVER;
});

export const hello = z.object({
  type: z.literal('hello'),
  token: secret.nullish(),
  gzip: z.boolean().optional(),
});
export type ClientMessage = z.infer<typeof hello> | { type: 'ping' } | ({ id: string } & Command);

export type SeatWish = { playerId: string } | { sideId: string; name: string; lances: number };

/** Whoever repeats it gets the seat that it won, so it is as good as a token. */
const retryKey = secret.min(20, 'must be a random string of 20 characters or more').optional();

export const seatAsking = either(
  { sideId: z.strictObject({ sideId: valid.id, name: valid.name, lances: valid.lances, retryKey }) },
  z.strictObject({ playerId: valid.id, retryKey }),
) as z.ZodType<SeatWish & { retryKey?: string }, SeatWish & { retryKey?: string }>;

export const logQuery = z.object({
  before: z.coerce.number<number>().pipe(valid.seq).optional(),
  limit: z.coerce.number<number>().pipe(whole(1, MOST_LOG_ENTRIES)).default(100),
});
