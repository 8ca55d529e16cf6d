import type { Refusal } from '../common/refusal.ts';
import { must } from '../game/engine/lookup.ts';
import { mayPlay, NOT_HOST, NOT_SEATED } from '../game/engine/rights.ts';
import type { AnswerOf, CheckedArgsOf, GameOperation, OperationRight } from '../protocol/operations.ts';
import { UNKNOWN_TOKEN } from './refusals.ts';
import type { Job, Room } from './room.ts';
import type { Device } from './seats.ts';
import { findDevice, whoHolds } from './seats.ts';
import { hash } from './secrets.ts';

/** Whoever is calling, known to the game or not. */
export interface Caller {
  token: string | null;
  /** Null exactly when `token` is. A socket hashes its token once. */
  tokenHash: string | null;
  /** What kind of device it is. */
  label: string;
  /** The address by which it reached the game, if other devices could use that too. */
  origin?: string | null;
}

export function callerWith(token: string | null, label: string): Caller {
  return { token, tokenHash: token === null ? null : hash(token), label };
}

/** One operation being carried out in a room. */
export class Call {
  readonly room: Room;
  readonly caller: Caller;
  readonly #right: OperationRight;

  constructor(room: Room, caller: Caller, right: OperationRight) {
    this.room = room;
    this.caller = caller;
    this.#right = right;
  }

  /** Undefined for a watcher, and for a token that the game does not know. */
  get device(): Device | undefined {
    return findDevice(this.room.seats, this.caller.tokenHash);
  }

  /** Why the caller may not make this call, as the seats stand now. */
  refusal(): Refusal | undefined {
    const right = this.#right;
    if (right === 'anyone' || (right === 'watcher' && this.caller.token === null)) return undefined;
    const { device } = this;
    if (!device) return UNKNOWN_TOKEN;
    if (right === 'host' && !device.host) return NOT_HOST;
    return right === 'player' && !mayPlay(whoHolds(this.room.game, device)) ? NOT_SEATED : undefined;
  }

  /** Makes a change for a signed-in caller. Their right is checked again when its turn comes, since they may have lost it by then. */
  transact<T>(job: (device: Device) => ReturnType<Job<T>> | Refusal): Promise<T | Refusal> {
    return this.room.transact(async () => this.refusal() ?? job(must(this.device, 'a device')));
  }
}

/** The code behind the operations. The right and the arguments have been checked. */
export type Handlers = {
  [Name in GameOperation]: (
    call: Call,
    ...args: CheckedArgsOf<Name>
  ) => AnswerOf<Name> | Refusal | Promise<AnswerOf<Name> | Refusal>;
};
