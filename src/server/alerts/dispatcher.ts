/** Sends the alerts that are due. The store says when and which, so any number of processes may run one each. */
import { readClock } from '../../game/clock/time.ts';
import { viewOf } from '../../game/view.ts';
import type { AlertTest } from '../../protocol/alerts.ts';
import type { Target } from '../../protocol/alertTargets.ts';
import { type Address, addressesOf, explain } from '../../room/addresses.ts';
import type { Room } from '../../room/room.ts';
import type { Rooms } from '../../room/rooms.ts';
import type { AlertTime, Store } from '../store/store.ts';
import type { Courier, Outcome } from './courier.ts';
import { allWaitsOf, batchesOf, concerns, type Due, isKeyOf, keyOf, planFor } from './plan.ts';
import { type Alert, alertOf, testAlert } from './wording.ts';

/** The longest sleep, after which it finds what another process has left undone. */
const LOOK_EVERY_MS = 5000;
const BUSY_RETRY_MS = 1000;
const FAULT_RETRY_MS = 60_000;
const GAMES_AT_ONCE = 32;

export interface DispatcherOptions {
  store: Store;
  rooms: Rooms;
  courier: Courier;
  now: () => number;
  /** The server's best address for a phone. */
  origin: () => string;
  report: (error: unknown) => void;
}

export class Dispatcher {
  readonly #options: DispatcherOptions;
  /** The requests under way, by address. Each has one batch at a time, so a slow service builds no queue of stale alerts. */
  readonly #sending = new Map<string, Promise<void>>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<void> | undefined;
  #woken = false;
  #closed = false;

  constructor(options: DispatcherOptions) {
    this.#options = options;
  }

  /** Looks for due alerts now. It resolves once they are on their way, and never rejects. */
  wake(): Promise<void> {
    this.#woken = true;
    this.#running ??= Promise.resolve().then(() => this.#run());
    return this.#running;
  }

  /** Resolves when all that is due has been sent and answered. */
  async settle(): Promise<void> {
    do await Promise.all([this.wake(), ...this.#sending.values()]);
    while (this.#sending.size > 0 || this.#running);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#options.courier.close();
    await this.settle();
  }

  /** A player's page has shown this turn, or this air card's question, so its call is claimed and never sent. */
  async seen(room: Room, playerIds: readonly string[], shownId: string): Promise<void> {
    const { store, now } = this.#options;
    const claims = allWaitsOf(viewOf(room.game, [], now()))
      .filter(
        ({ turn, playedId, playerId }) => (turn?.id ?? playedId) === shownId && playerIds.includes(playerId),
      )
      .flatMap((wait) =>
        addressesOf(room.seats)
          .filter((address) => address.calls === 'unseen' && concerns(address, wait))
          .map((address) =>
            store.claimAlert(room.code, { key: keyOf(address, wait), afterMs: 0, showing: false }),
          ),
      );
    await Promise.all(claims);
  }

  async test({ code, game }: Room, addresses: readonly Address[]): Promise<AlertTest> {
    const results = addresses.map(async (address) => {
      const { trouble } = await this.#sendNow(code, address, testAlert(code, game.battle.settings.name));
      return { channel: address.channel, trouble: trouble && explain(address.channel, trouble) };
    });
    return { results: await Promise.all(results) };
  }

  /** Sends one alert that no claim covers. */
  async #sendNow(code: string, address: Address, alert: Alert): Promise<Outcome> {
    if (!address.target) return { trouble: 'gone' };
    if (address.notBefore > this.#options.now()) return { trouble: address.trouble ?? 'rateLimited' };
    return this.#deliver(code, address, address.target, alert, []);
  }

  async #run(): Promise<void> {
    const { store, now, report } = this.#options;
    clearTimeout(this.#timer);
    let sleepMs = LOOK_EVERY_MS;
    while (this.#woken && !this.#closed) {
      this.#woken = false;
      try {
        const times = await store.readAlertTimes(GAMES_AT_ONCE);
        const due = times.filter(({ dueAt }) => dueAt <= now());
        sleepMs = Math.min(LOOK_EVERY_MS, (times[0]?.dueAt ?? Infinity) - now());
        await Promise.all(due.map((time) => this.#attend(time)));
        this.#woken ||= due.length > 0;
      } catch (error) {
        report(error);
        sleepMs = LOOK_EVERY_MS;
      }
    }
    this.#running = undefined;
    if (!this.#closed) this.#timer = setTimeout(() => void this.wake(), Math.max(0, sleepMs)).unref();
  }

  async #attend({ code, version }: AlertTime): Promise<void> {
    const { store, now, report } = this.#options;
    const nextAt = await this.#dispatch(code).catch((error: unknown) => {
      report(error);
      return now() + FAULT_RETRY_MS;
    });
    await store.putOffAlerts(code, Number.isFinite(nextAt) ? Math.ceil(nextAt) : null, version);
  }

  /** Starts what a game has due, and says when it next needs looking at. */
  async #dispatch(code: string): Promise<number> {
    const { store, rooms } = this.#options;
    // Read before the game is, so that nothing is cleared for a turn that only another process knows of yet.
    const showing = await store.readShowingAlerts(code);
    const room = await rooms.find(code);
    await room?.refresh();
    if (!room || room.gone || room.damage) return Infinity;

    const now = this.#options.now();
    const view = viewOf(room.game, [], now);
    const { elapsedMs, state } = readClock(view.clock, view.reminderMinutes, now);
    const waits = state === 'running' ? allWaitsOf(view) : [];
    const nextTimes = addressesOf(room.seats).map(async (address) => {
      const { target } = address;
      if (!target) return Infinity;
      if (address.notBefore > now) return address.notBefore;
      if (this.#sending.has(address.id)) return now + BUSY_RETRY_MS;

      const { due, nextInMs } = planFor(address, waits, elapsedMs);
      const over = showing.filter(
        (key) => isKeyOf(address, key) && !waits.some((wait) => keyOf(address, wait) === key),
      );
      const [toClear, toSend] = await Promise.all([
        won(over, (key) => store.claimClearing(code, key)),
        won(due, ({ key, afterMs }) => store.claimAlert(code, { key, afterMs, showing: true })),
      ]);
      if (toClear.length + toSend.length === 0) return now + nextInMs;
      this.#startSending(address, [
        ...toClear.map((key) => this.#options.courier.clear(target, key)),
        ...batchesOf(toSend).map((batch) =>
          this.#deliver(code, address, target, alertOf(code, view, batch), batch),
        ),
      ]);
      return now + nextInMs;
    });
    return Math.min(...(await Promise.all(nextTimes)));
  }

  #startSending({ id }: Address, requests: readonly unknown[]): void {
    const done = (): void => void this.#sending.delete(id);
    this.#sending.set(id, Promise.all(requests).catch(this.#options.report).then(done));
  }

  async #deliver(
    code: string,
    address: Address,
    target: Target,
    alert: Alert,
    claimed: readonly Due[],
  ): Promise<Outcome> {
    const { store, courier, origin } = this.#options;
    const outcome = await courier.send(target, alert, address.origin ?? origin());
    if (this.#closed) return outcome;
    // Only when the service asks for a wait is it sure both that the alert did not arrive and that a later try may.
    if (outcome.retryInMs) await Promise.all(claimed.map(({ key }) => store.releaseAlert(code, key)));
    if (outcome.trouble !== address.trouble || outcome.retryInMs) await this.#note(code, address.id, outcome);
    return outcome;
  }

  /** Keeps the outcome with the address, from where it reaches its owner's screen. */
  async #note(code: string, addressId: string, { trouble, retryInMs }: Outcome): Promise<void> {
    const { rooms, now } = this.#options;
    const noted = (address: Address): Address => ({
      ...address,
      trouble,
      target: trouble === 'gone' ? null : address.target,
      notBefore: retryInMs ? now() + retryInMs : address.notBefore,
    });
    const room = await rooms.find(code);
    await room?.transact(() => {
      const addresses = addressesOf(room.seats).map((address) =>
        address.id === addressId ? noted(address) : address,
      );
      return room.saveSeats({ ...room.seats, addresses }, null);
    });
  }
}

/** Those of the items whose claim this process has won. */
async function won<T>(items: readonly T[], claim: (item: T) => Promise<boolean>): Promise<T[]> {
  const results = await Promise.all(items.map(claim));
  return items.filter((_item, index) => results[index]);
}
