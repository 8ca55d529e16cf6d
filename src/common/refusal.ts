import type { Impossible } from '../rules/working.ts';

export type RefusalKind =
  | 'malformed'
  | 'unknownCaller'
  | 'forbidden'
  | 'missing'
  | 'conflict'
  | 'tooMany'
  | 'damaged'
  | 'unavailable';

/** Why something was not done, in a sentence that a player can act on. Commands, force files and the link to a game all answer with it. */
export class Refusal {
  readonly kind: RefusalKind;
  readonly code: string;
  readonly message: string;

  constructor(kind: RefusalKind, code: string, message: string) {
    this.kind = kind;
    this.code = code;
    this.message = message;
  }
}

/** The game's state does not allow it. */
export function conflict(code: string, message: string): Refusal {
  return new Refusal('conflict', code, message);
}

/** The caller has no right to it. */
export function forbidden(message: string): Refusal {
  return new Refusal('forbidden', 'forbidden', message);
}

export function malformed(message: string): Refusal {
  return new Refusal('malformed', 'malformed', message);
}

/** The rules engine's released way of saying no, as a refusal. */
export function ruledOut({ code, message }: Impossible): Refusal {
  return conflict(code, message);
}
