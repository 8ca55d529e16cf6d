import { z } from 'zod';
import type { Refusal } from '../../common/refusal.ts';
import type { Play } from './play.ts';
import type { Right } from './rights.ts';

/** What a command comes to: its log sentence, or the reason why not. */
export type Outcome = string | Refusal;

interface Traits {
  /** Undo passes over it. */
  permanent?: true;
  /** It is play at the table, and so ends a pause. */
  resumes?: true;
  /** It is allowed once the game is over. */
  afterEnd?: true;
}

export interface CommandKind<C> extends Traits {
  /** Who may send it. Where that depends on a side or a player, `run` names them to `play.refuseFor`. */
  right: Right;
  schema: z.ZodType<C>;
  /** Checks the command and emits its events. A refusal discards whatever was emitted. */
  run(play: Play, command: C): Outcome;
}

export function command<Shape extends z.ZodRawShape>(
  right: Right,
  shape: Shape,
  run: (play: Play, command: z.infer<z.ZodObject<Shape>>) => Outcome,
  traits: Traits = {},
): CommandKind<z.infer<z.ZodObject<Shape>>> {
  return { right, schema: z.strictObject(shape), run, ...traits };
}
