import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { Refusal } from '../../common/refusal.ts';
import { type ClockReading, readClock } from '../../game/clock/time.ts';
import type { Command } from '../../game/concerns.ts';
import { must } from '../../game/engine/lookup.ts';
import { WATCHER, type Who, whoIs } from '../../game/engine/rights.ts';
import type { View } from '../../game/view.ts';
import { gamePath } from '../../protocol/code.ts';
import type { ApiError, SeatAnswer, Seating, ServerMessage } from '../../protocol/messages.ts';
import type { AnswerOf, ArgsOf, GameOperation } from '../../protocol/operations.ts';
import { applyPatch } from '../../protocol/patch.ts';
import type { SeatWish } from '../../protocol/requests.ts';
import { toast } from '../kit/overlays/toast.tsx';
import { moveToBuild, OWN_BUILD } from '../platform/build.ts';
import { randomId } from '../platform/ids.ts';
import { hasWorker } from '../platform/worker.ts';
import { folded, isFolded } from './folding.ts';
import type { Connection, GameLink } from './gameLink.ts';
import { forgetLastView, keepLastView, lastViewOf } from './lastViews.ts';
import { myGame, rememberGame } from './myGames.ts';
import { Outbox } from './outbox.ts';
import { CHANGED_MEANWHILE } from './overwrites.ts';
import { TakenBack } from './takenBack.ts';

export type Status = 'connecting' | 'live' | 'offline' | 'gone';

/** A command that has been unanswered for this long is worth a word, and is not waited for. */
export const SLOW_MS = 1500;
const TICK_MS = 250;
const KEEP_AFTER_MS = 1000;
const RETRY_KEY_WORDS = 4;
const NEWCOMER = { id: '', label: '', host: false, showAll: false };
const NO_SEATING: Seating = { you: null, takenIds: [], requests: [], devices: [] };

/** What this device knows of one game, kept up to date. Reading a getter in a component subscribes it. */
export class Session {
  readonly code: string;
  readonly outbox: Outbox;
  readonly takenBack: TakenBack;
  /** A TV shows the room only what a watcher sees, whoever's laptop it hangs from. */
  readonly anonymous: boolean;
  /** The game lives in this browser. */
  readonly onDevice: boolean;

  readonly #link: GameLink;
  readonly #connection: Connection;
  readonly #ticking: ReturnType<typeof setInterval>;
  readonly #stopFollowing: () => void;
  readonly #stopReading: () => void;
  readonly #view = signal<View | undefined>(undefined);
  readonly #seating = signal(NO_SEATING);
  readonly #status = signal<Status>('connecting');
  readonly #trouble = signal<ApiError | null>(null);
  readonly #outdated = signal(false);
  /** The server's time. */
  readonly #now = signal(0);
  #clockOffsetMs = 0;
  /** Until the next snapshot, the socket still speaks of the seating from before the sign-in. */
  #seatedAhead = false;
  #greetedWith: string | null = null;
  #retryKey = randomId(RETRY_KEY_WORDS);
  #keeping: ReturnType<typeof setTimeout> | undefined;

  readonly #loaded: ReadonlySignal<boolean> = computed(() => this.#view.value !== undefined);
  readonly #folded: ReadonlySignal<boolean> = computed(() => isFolded(this.seating, this.#sentView));
  readonly #shownView: ReadonlySignal<View> = computed(() =>
    this.folded ? folded(this.#sentView) : this.#sentView,
  );
  readonly #who: ReadonlySignal<Who> = computed(() =>
    whoIs(this.seating.you ?? WATCHER, this.view, this.view.access),
  );
  readonly #reading: ReadonlySignal<ClockReading> = computed(() =>
    readClock(this.view.clock, this.view.reminderMinutes, this.#now.value),
  );
  readonly #paused: ReadonlySignal<boolean> = computed(() => this.#reading.value.state === 'paused');

  constructor(code: string, anonymous: boolean, link: GameLink) {
    this.code = code;
    this.anonymous = anonymous;
    this.onDevice = link.onDevice;
    this.outbox = new Outbox(code, () => this.view);
    this.takenBack = new TakenBack(this);
    this.#ticking = setInterval(() => this.#tick(), TICK_MS);
    this.#link = link;
    this.#connection = this.#link.connect({
      opened: () => this.#greet(),
      received: (message) => batch(() => this.#receive(message)),
      dropped: () => batch(() => this.#goOffline()),
      gone: () => {
        forgetLastView(code);
        this.#lose('gone');
      },
    });
    // Another tab may take a seat for this device.
    this.#stopFollowing = effect(() => {
      if (this.#token !== this.#greetedWith) this.#greet();
    });
    this.#stopReading = effect(() => void (anonymous || this.takenBack.follow()));
  }

  get loaded(): boolean {
    return this.#loaded.value;
  }

  /** Only once `loaded`. */
  get view(): View {
    return this.#shownView.value;
  }

  /** The view leaves out the secrets and reserves that this host has not asked to see. */
  get folded(): boolean {
    return this.#folded.value;
  }

  /** With what `folded` leaves out, for a screen that shows one side its own secret when asked. */
  get unfoldedView(): View {
    return this.#sentView;
  }

  get seating(): Seating {
    return this.#seating.value;
  }

  get who(): Who {
    return this.#who.value;
  }

  get status(): Status {
    return this.#status.value;
  }

  /** Why the server would not open the game, if it has said. */
  get trouble(): string | null {
    return this.#trouble.value?.message ?? null;
  }

  get damaged(): boolean {
    return this.#trouble.value?.code === 'damaged';
  }

  /** The server has a newer app than this page. */
  get outdated(): boolean {
    return this.#outdated.value;
  }

  /** Game time. It changes several times a second, so read it only in small components. */
  get elapsedMs(): number {
    return this.#reading.value.elapsedMs;
  }

  /** The server's time. It changes as often as `elapsedMs`. */
  get now(): number {
    return this.#now.value;
  }

  get paused(): boolean {
    return this.#paused.value;
  }

  /** The path of one of this game's screens. */
  path(screen = ''): string {
    return screen ? `${gamePath(this.code)}/${screen}` : gamePath(this.code);
  }

  /**
   * Queues a command. A refusal is shown to the user, and resolves to false. If a value that the command replaces
   * is by then no longer as it was in `seen`, they are asked first.
   */
  send(command: Command, seen?: View): Promise<boolean> {
    return this.outbox.add(command, seen);
  }

  /** Like `send`, for a form. Resolves to whether it may close: the command was accepted, or is safe in the outbox. */
  async submit(command: Command, seen?: View): Promise<boolean> {
    const waitMs = this.status === 'live' ? SLOW_MS : 0;
    const patience = new Promise<boolean>((resolve) => setTimeout(resolve, waitMs, true));
    const taken = await Promise.race([this.send(command, seen), patience]);
    return taken || this.outbox.refusals.at(-1)?.error.code === CHANGED_MEANWHILE;
  }

  /** Asks for one of this game's operations, as this device. */
  call<Name extends GameOperation>(name: Name, ...args: ArgsOf<Name>): Promise<AnswerOf<Name> | Refusal> {
    // A token that has been signed out would be refused, where a watcher is not.
    const token = this.#status.peek() === 'live' && !this.#seating.peek().you ? null : this.#token;
    return this.#link.call(token, name, ...args);
  }

  /** Asks for a seat, and signs in with the answer. Asking again after a lost answer takes no second one. */
  async takeSeat(wish: SeatWish): Promise<SeatAnswer | Refusal> {
    const answer = await this.call('takeSeat', { ...wish, retryKey: this.#retryKey });
    if (answer instanceof Refusal) return answer;
    this.#retryKey = randomId(RETRY_KEY_WORDS);
    if ('playerId' in wish && !answer.requestId) this.#seatAhead(wish.playerId);
    this.signIn(answer.token);
    return answer;
  }

  signIn(token: string): void {
    this.#greetedWith = token;
    rememberGame(this.code, { token, watching: false });
    this.#greet();
  }

  close(): void {
    clearInterval(this.#ticking);
    this.#stopFollowing();
    this.#stopReading();
    this.#connection.close();
    this.outbox.connect(null);
  }

  get #sentView(): View {
    return must(this.#view.value, 'a view');
  }

  get #token(): string | null {
    return this.anonymous ? null : (myGame(this.code)?.token ?? null);
  }

  /** Shows a seat that the server has granted, without the round trip for the next snapshot. */
  #seatAhead(playerId: string): void {
    const { you } = this.seating;
    const playerIds = [...new Set([...(you?.playerIds ?? []), playerId])];
    this.#seating.value = { ...this.seating, you: { ...(you ?? NEWCOMER), playerIds, request: null } };
    this.#seatedAhead = true;
  }

  #greet(): void {
    this.#greetedWith = this.#token;
    this.#connection.send({ type: 'hello', token: this.#token });
  }

  #lose(status: Status): void {
    this.#status.value = status;
    this.outbox.connect(null);
  }

  /** A page that opens without a connection shows the last view that it had. */
  #goOffline(): void {
    this.#lose('offline');
    const last = this.loaded || this.anonymous || this.trouble ? undefined : lastViewOf(this.code);
    if (!last) return;
    this.#tick(Date.now() + last.clockOffsetMs);
    this.#view.value = last.view;
    this.#seating.value = last.seating;
  }

  /** Only a page with a service worker can open without a connection. A burst of changes is one write. */
  #keepSoon(): void {
    if (!hasWorker || this.anonymous || this.onDevice) return;
    this.#keeping ??= setTimeout(() => {
      this.#keeping = undefined;
      if (this.status === 'gone' || !myGame(this.code)) return;
      keepLastView(this.code, { view: this.view, seating: this.seating, clockOffsetMs: this.#clockOffsetMs });
    }, KEEP_AFTER_MS);
  }

  #tick(serverNow?: number): void {
    if (serverNow !== undefined) this.#clockOffsetMs = serverNow - Date.now();
    this.#now.value = Date.now() + this.#clockOffsetMs;
  }

  #receive(message: ServerMessage): void {
    if ('seq' in message) this.#keepSoon();
    switch (message.type) {
      case 'snapshot':
        this.#tick(message.now);
        this.#view.value = message.view;
        this.#seatedAhead = false;
        this.#seating.value = message.seating;
        this.#status.value = 'live';
        this.#trouble.value = null;
        this.#outdated.value = OWN_BUILD !== undefined && message.build !== OWN_BUILD;
        moveToBuild(message.build);
        if (!this.anonymous) this.outbox.connect((command) => this.#connection.send(command));
        break;
      case 'change':
        if (message.seq === this.view.seq + 1) this.#view.value = applyPatch(this.#sentView, message.patch);
        else this.#connection.drop();
        break;
      case 'seating':
        if (!this.#seatedAhead) this.#seating.value = message.seating;
        break;
      case 'accepted':
        this.outbox.accepted(message.id, message.seq);
        break;
      case 'refused':
        this.#refused(message);
        break;
      case 'pong':
        this.#tick(message.now);
        break;
      default:
        message satisfies never;
    }
  }

  #refused({ id, error }: Extract<ServerMessage, { type: 'refused' }>): void {
    if (id === null) {
      this.#trouble.value = error;
      if (error.code !== 'noSuchGame') this.#connection.drop();
      return;
    }
    if (!this.outbox.refused(id, error)) toast(error.message);
  }
}
