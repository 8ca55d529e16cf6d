import { type Signal, signal } from '@preact/signals';
import { Refusal } from '../../../common/refusal.ts';
import type { ServerMessage } from '../../../protocol/messages.ts';
import type { ClientMessage } from '../../../protocol/requests.ts';
import { OWN_BUILD } from '../../platform/build.ts';
import type { Connection, ConnectionEvents, GameLink } from '../gameLink.ts';
import { type Moved, myGame, rememberGame } from '../myGames.ts';
import { isStorageTrouble } from './refusals.ts';
import { DEVICE_TOKEN } from './token.ts';
import { askHost, type Listener, listeners, nextId } from './worker.ts';

const RETRY_MS = 2000;
/** With this code the outbox keeps the tap, and tries it again. */
const NOT_SAVED = { code: 'unavailable', message: 'That is not saved yet.' };

/** Why the open game's last tap could not be saved, until one is. */
export const storageTrouble: Signal<Refusal | null> = signal(null);

/** Brings the list of this device's games into line with the database, which may outlast it. */
export function rememberDeviceGame(code: string, moved?: Moved): void {
  const known = myGame(code);
  if (!known?.onDevice || known.moved?.code !== moved?.code)
    rememberGame(code, { onDevice: true, token: DEVICE_TOKEN, moved });
}

class DeviceConnection implements Connection, Listener {
  readonly #id = nextId();
  readonly #code: string;
  readonly #events: ConnectionEvents;
  readonly #listening = new AbortController();
  #token: string | null = null;
  #timer: ReturnType<typeof setTimeout>;

  constructor(code: string, events: ConnectionEvents) {
    this.#code = code;
    this.#events = events;
    listeners.set(this.#id, this);
    // A tab that was frozen may have missed what another wrote, and any operation makes its room catch up.
    const catchUp = (): void => void (document.hidden || askHost('call', code, null, 'readSeats', []));
    addEventListener('visibilitychange', catchUp, { signal: this.#listening.signal });
    void askHost('start');
    this.#timer = setTimeout(() => events.opened());
  }

  send(message: ClientMessage): void {
    if (message.type === 'hello') void this.#greet(message.token ?? null);
    else if (message.type !== 'ping') void this.#submit(message);
  }

  hear(message: ServerMessage | null): void {
    if (!listeners.has(this.#id)) return;
    if (message) {
      this.#events.received(message.type === 'snapshot' ? { ...message, build: OWN_BUILD ?? '' } : message);
    } else {
      this.close();
      this.#events.gone();
    }
  }

  drop(): void {
    clearTimeout(this.#timer);
    this.#events.dropped();
    this.#timer = setTimeout(() => this.#events.opened(), RETRY_MS);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#listening.abort();
    storageTrouble.value = null;
    if (listeners.delete(this.#id)) void askHost('leave', this.#id);
  }

  async #greet(token: string | null): Promise<void> {
    clearTimeout(this.#timer);
    this.#token = token;
    const answer = await askHost('follow', this.#id, this.#code, token);
    if (answer instanceof Refusal)
      this.hear(answer.kind === 'missing' ? null : { type: 'refused', id: null, error: answer });
    else rememberDeviceGame(this.#code, answer.moved);
  }

  async #submit(sent: { id: string }): Promise<void> {
    const { id } = sent;
    const answer = (await askHost('call', this.#code, this.#token, 'sendCommand', [sent])) as
      | { seq: number }
      | Refusal;
    storageTrouble.value = isStorageTrouble(answer) ? answer : null;
    if (!(answer instanceof Refusal)) this.hear({ type: 'accepted', id, seq: answer.seq });
    else this.hear({ type: 'refused', id, error: answer.kind === 'unavailable' ? NOT_SAVED : answer });
  }
}

/** A link to a room in this browser. */
export function deviceLink(code: string): GameLink {
  return {
    onDevice: true,
    call: (token, name, ...args) => askHost('call', code, token, name, args) as Promise<never>,
    connect: (events) => new DeviceConnection(code, events),
  };
}
