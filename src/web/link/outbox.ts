import { batch, effect } from '@preact/signals';
import type { Command } from '../../game/concerns.ts';
import type { View } from '../../game/view.ts';
import { type ApiError, RETRYABLE_CODES } from '../../protocol/messages.ts';
import type { ClientMessage } from '../../protocol/requests.ts';
import { randomId } from '../platform/ids.ts';
import { type Stored, stored } from '../platform/storage.ts';
import { refuseIfChanged, type Values, valuesUnder } from './overwrites.ts';
import { isRetry, reliesOn, SO_ALREADY_CODES, supersedes, withSeen } from './taps.ts';

const RETRY_MS = 3000;
const FATES_KEPT = 100;
/** A longer command, such as a whole force, is not kept once it has been accepted. */
const LONGEST_KEPT = 2000;

export interface Tap {
  id: string;
  command: Command;
  /** Its sender keeps what was entered, and will ask what became of it. */
  tracked?: true;
  /** The screen on which a tracked one can be taken up again. */
  path?: string;
  /** The values that it replaces, as the person saw them. */
  saw?: Values;
  /** It has gone out once, so the game may have it even though no answer has come. */
  out?: true;
}

export interface RefusedTap extends Tap {
  error: ApiError;
  /** The taps that were queued behind it and rely on it. */
  waiting: Tap[];
}

export interface AcceptedTap extends Partial<Tap> {
  id: string;
  seq: number;
}

/**
 * This device's taps, from being made to being answered. They survive a reload, and go out one at a time, in order.
 * One that is refused is kept, with those that rely on it, until the person has dealt with it.
 */
export class Outbox {
  readonly #unsent: Stored<Tap[]>;
  readonly #refused: Stored<RefusedTap[]>;
  readonly #accepted: Stored<AcceptedTap[]>;
  readonly #view: () => View;
  readonly #waiters = new Map<string, ((accepted: boolean) => void)[]>();
  #transmit: ((message: ClientMessage) => void) | null = null;
  #inFlightId: string | null = null;
  #stopFollowing: (() => void) | undefined;

  constructor(code: string, view: () => View) {
    // Another tab's writes are read in this order, so a tap's fate is known before it is seen to leave the queue.
    this.#refused = stored<RefusedTap[]>(`refused.${code}`, []);
    this.#accepted = stored<AcceptedTap[]>(`accepted.${code}`, []);
    this.#unsent = stored<Tap[]>(`outbox.${code}`, []);
    this.#view = view;
  }

  /** What is on its way, oldest first. Taps that wait behind a refusal are not. */
  get commands(): Command[] {
    return this.#unsent.value.map(({ command }) => command);
  }

  /** The newest tap on its way, if it has not left this device and so can still be withdrawn. */
  get withdrawable(): Tap | undefined {
    const newest = this.#unsent.value.at(-1);
    return newest?.out ? undefined : newest;
  }

  get refusals(): readonly RefusedTap[] {
    return this.#refused.value;
  }

  /** The latest that became actions, oldest first. */
  get taken(): readonly AcceptedTap[] {
    return this.#accepted.value;
  }

  /** The unanswered commands of one type, for showing a tap before the server has confirmed it. */
  pending<Type extends Command['type']>(type: Type): Extract<Command, { type: Type }>[] {
    return this.commands.filter(
      (command): command is Extract<Command, { type: Type }> => command.type === type,
    );
  }

  /** Resolves to whether it was accepted. `seen` is the game as the person had it before them. */
  add(meant: Command, seen: View = this.#view()): Promise<boolean> {
    const command = withSeen(meant, seen.seq);
    const queue = this.#unsent.value;
    const first = queue.find((tap) => isRetry(command, tap.command, tap === queue.at(-1)));
    const id = first?.id ?? randomId();
    const answer = new Promise<boolean>((resolve) =>
      this.#waiters.set(id, [...(this.#waiters.get(id) ?? []), resolve]),
    );
    if (first) return answer;

    const isNews = (tap: Tap): boolean => !supersedes(command, tap.command);
    const refusals = this.refusals.map((tap) => ({ ...tap, waiting: tap.waiting.filter(isNews) }));
    this.#refused.set(refusals);
    const tap = { id, command, saw: valuesUnder(command, seen) };
    this.#replace(refusals.find((other) => !isNews(other))?.id, [tap]);
    return answer;
  }

  /**
   * For a sender that may be gone when the answer comes, as after a reload, and asks `fateOf` instead.
   * `replaces` names a refused tap that this one puts right, so that what waited for that one follows this.
   */
  addTracked(
    id: string,
    command: Command,
    { replaces, path }: { replaces?: string; path?: string } = {},
  ): void {
    this.#replace(replaces, [{ id, command, tracked: true, path }]);
  }

  /** The number of a command's action, once it has one. One that was refused or discarded is `dropped`. */
  fateOf(id: string): number | 'waiting' | 'dropped' {
    const unanswered = [...this.#unsent.value, ...this.refusals.flatMap(({ waiting }) => waiting)];
    if (unanswered.some((tap) => tap.id === id)) return 'waiting';
    return this.taken.find((tap) => tap.id === id)?.seq ?? 'dropped';
  }

  /** Gives a refused tap up, and sends what waited for it. */
  dismiss(id: string): void {
    this.#replace(id, []);
  }

  /** Gives a refused tap up, with what waited for it. */
  abandon(id: string): void {
    this.#refused.set(this.refusals.filter((tap) => tap.id !== id));
  }

  /** Sends a refused tap again as if it were made now, and then what waited for it. */
  insist(id: string): void {
    const refused = this.refusals.find((tap) => tap.id === id);
    if (!refused) return;
    const command = withSeen(refused.command, this.#view().seq);
    this.#replace(id, [{ id: randomId(), command, saw: valuesUnder(command, this.#view()) }]);
  }

  withdraw(id: string): void {
    if (this.withdrawable?.id === id) this.#settle(id, false);
  }

  /** Gives up all that is on its way. */
  discard(): void {
    for (const { id } of this.#unsent.value) this.#settle(id, false);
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
    const tap = this.#unsent.value.find((each) => each.id === id);
    if (tap) {
      const command = JSON.stringify(tap.command).length <= LONGEST_KEPT ? tap.command : undefined;
      this.#accepted.set(
        [...this.taken, { id, seq, command, tracked: tap.tracked, path: tap.path }].slice(-FATES_KEPT),
      );
      this.#unsent.set(this.#unsent.value.map((later) => this.#aware(later, tap.command, seq)));
    }
    this.#settle(id, true);
    this.#sendNext();
  }

  /** Says whether the refusal is kept for the person to deal with. */
  refused(id: string, error: ApiError): boolean {
    if (RETRYABLE_CODES.includes(error.code)) {
      setTimeout(() => this.connect(this.#transmit), RETRY_MS);
      return false;
    }
    const kept = !SO_ALREADY_CODES.includes(error.code);
    batch(() => {
      if (kept) this.#keepRefusal(id, error);
      this.#settle(id, false);
    });
    this.#sendNext();
    return kept;
  }

  /** Whoever made a later tap knew of their own earlier one, so that is no news which should stop it. */
  #aware(later: Tap, own: Command, seq: number): Tap {
    const { command, saw } = later;
    return {
      ...later,
      command: 'seen' in command && command.seen === seq - 1 ? withSeen(command, seq) : command,
      saw: saw && { ...saw, ...valuesUnder(own, this.#view()) },
    };
  }

  #keepRefusal(id: string, error: ApiError): void {
    const queue = this.#unsent.value;
    const tap = queue.find((each) => each.id === id);
    if (!tap) return;
    const waiting = queue
      .slice(queue.indexOf(tap) + 1)
      .filter(({ command }) => reliesOn(command, tap.command));
    this.#refused.set([...this.refusals, { ...tap, error, waiting }]);
    this.#unsent.set(queue.filter((each) => !waiting.includes(each)));
  }

  /** Queues taps, in the place of a refused one if there is one by that id. What waited for it goes on, unless it relies on another. */
  #replace(refusedId: string | undefined, taps: readonly Tap[]): void {
    const queue = [...this.#unsent.value, ...taps];
    const others = this.refusals.filter(({ id }) => id !== refusedId).map((tap) => ({ ...tap }));
    for (const tap of this.refusals.find(({ id }) => id === refusedId)?.waiting ?? []) {
      const other = others.find(({ command }) => reliesOn(tap.command, command));
      if (other) other.waiting = [...other.waiting, tap];
      else queue.push(tap);
    }
    batch(() => {
      this.#unsent.set(queue);
      this.#refused.set(others);
    });
    this.#sendNext();
  }

  /** Tabs of one game share the queue. Another may deliver this one's command, or close before it has sent its own. */
  #followOtherTabs(): () => void {
    for (const id of this.#waiters.keys()) {
      const fate = this.fateOf(id);
      if (id !== this.#inFlightId && fate !== 'waiting') this.#resolve(id, fate !== 'dropped');
    }
    const timer = this.commands.length > 0 ? setTimeout(() => this.#sendNext(), RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }

  #settle(id: string, accepted: boolean): void {
    this.#resolve(id, accepted);
    if (this.#inFlightId === id) this.#inFlightId = null;
    this.#unsent.set(this.#unsent.value.filter((tap) => tap.id !== id));
  }

  #resolve(id: string, accepted: boolean): void {
    for (const resolve of this.#waiters.get(id) ?? []) resolve(accepted);
    this.#waiters.delete(id);
  }

  #sendNext(): void {
    const next = this.#unsent.value[0];
    if (!next || !this.#transmit || this.#inFlightId !== null) return;
    this.#inFlightId = next.id;
    const changed = next.saw && refuseIfChanged(next.command, next.saw, this.#view());
    if (changed) {
      this.refused(next.id, changed);
      return;
    }
    if (!next.out) this.#unsent.set(this.#unsent.value.with(0, { ...next, out: true }));
    this.#transmit({ id: next.id, ...next.command });
  }
}
