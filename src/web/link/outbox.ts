import { effect } from '@preact/signals';
import type { Command } from '../../game/concerns.ts';
import { type ApiError, RETRYABLE_CODES } from '../../protocol/messages.ts';
import type { ClientMessage } from '../../protocol/requests.ts';
import { randomId } from '../platform/ids.ts';
import { type Stored, stored } from '../platform/storage.ts';

const RETRY_MS = 3000;
const FATES_KEPT = 100;

interface Unsent {
  id: string;
  command: Command;
  /** Its sender will ask what became of it. */
  tracked?: true;
}

/** Commands that the server has not answered. They survive a reload, and go out one at a time, in order. */
export class Outbox {
  readonly #unsent: Stored<Unsent[]>;
  readonly #accepted: Stored<{ id: string; seq: number }[]>;
  readonly #waiters = new Map<string, (accepted: boolean) => void>();
  #transmit: ((message: ClientMessage) => void) | null = null;
  #inFlightId: string | null = null;
  #stopFollowing: (() => void) | undefined;

  constructor(code: string) {
    this.#unsent = stored<Unsent[]>(`outbox.${code}`, []);
    this.#accepted = stored<{ id: string; seq: number }[]>(`accepted.${code}`, []);
  }

  get commands(): Command[] {
    return this.#unsent.value.map(({ command }) => command);
  }

  /** The unanswered commands of one type, for showing a tap before the server has confirmed it. */
  pending<Type extends Command['type']>(type: Type): Extract<Command, { type: Type }>[] {
    return this.commands.filter(
      (command): command is Extract<Command, { type: Type }> => command.type === type,
    );
  }

  /** Resolves to whether it was accepted. The second tap of a double tap is dropped. */
  add(command: Command): Promise<boolean> {
    if (JSON.stringify(this.commands.at(-1)) === JSON.stringify(command)) return Promise.resolve(false);
    const id = randomId();
    this.#unsent.set([...this.#unsent.value, { id, command }]);
    this.#sendNext();
    return new Promise((resolve) => this.#waiters.set(id, resolve));
  }

  /** For a sender that may be gone when the answer comes, as after a reload, and asks `fateOf` instead. */
  addTracked(id: string, command: Command): void {
    this.#unsent.set([...this.#unsent.value, { id, command, tracked: true }]);
    this.#sendNext();
  }

  /** The number of a tracked command's action, once it has one. */
  fateOf(id: string): number | 'waiting' | 'dropped' {
    if (this.#unsent.value.some((unsent) => unsent.id === id)) return 'waiting';
    return this.#accepted.value.find((accepted) => accepted.id === id)?.seq ?? 'dropped';
  }

  /** Gives the outbox a way to send, or takes it away. Whatever was in flight goes again under the same id. */
  connect(transmit: ((message: ClientMessage) => void) | null): void {
    this.#transmit = transmit;
    this.#inFlightId = null;
    this.#sendNext();
    this.#stopFollowing?.();
    this.#stopFollowing = transmit ? effect(() => this.#followOtherTabs()) : undefined;
  }

  accepted(id: string, seq: number): void {
    if (this.#unsent.value.some((unsent) => unsent.id === id && unsent.tracked))
      this.#accepted.set([...this.#accepted.value, { id, seq }].slice(-FATES_KEPT));
    this.#settle(id, true);
    this.#sendNext();
  }

  refused(id: string, error: ApiError): void {
    if (RETRYABLE_CODES.includes(error.code)) {
      setTimeout(() => this.connect(this.#transmit), RETRY_MS);
      return;
    }
    this.#settle(id, false);
    this.#sendNext();
  }

  discard(): void {
    for (const { id } of this.#unsent.value) this.#settle(id, false);
  }

  /** Tabs of one game share the queue. Another may deliver this one's command, or close before it has sent its own. */
  #followOtherTabs(): () => void {
    const queued = this.#unsent.value.map(({ id }) => id);
    for (const id of this.#waiters.keys()) {
      if (id !== this.#inFlightId && !queued.includes(id)) this.#resolve(id, true);
    }
    const timer = setTimeout(() => this.#sendNext(), RETRY_MS);
    return () => clearTimeout(timer);
  }

  #settle(id: string, accepted: boolean): void {
    this.#resolve(id, accepted);
    if (this.#inFlightId === id) this.#inFlightId = null;
    this.#unsent.set(this.#unsent.value.filter((unsent) => unsent.id !== id));
  }

  #resolve(id: string, accepted: boolean): void {
    this.#waiters.get(id)?.(accepted);
    this.#waiters.delete(id);
  }

  #sendNext(): void {
    const next = this.#unsent.value[0];
    if (!next || !this.#transmit || this.#inFlightId !== null) return;
    this.#inFlightId = next.id;
    this.#transmit({ id: next.id, ...next.command });
  }
}
