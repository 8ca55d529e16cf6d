import pg from 'pg';
import { newHandle } from '../../room/secrets.ts';
import type { Feed, Follower } from '../../room/store.ts';

/** A payload is `CODE:seq` for an action, `CODE` for any other change, and `?HANDLE` for a server's test of its own hearing. */
export const CHANNEL = 'lancecall';

const RECONNECT_MS = 500;
/** A connection that only listens would never learn that its peer has vanished. */
const PROBE_EVERY_MS = 10_000;
const TEST_EVERY_MS = 2000;
const HEARD_WITHIN_MS = 400;
/** A busy server may be late to hear a test or two. */
const UNHEARD_BEFORE_WARNING = 5;

const DEAF =
  'This server hears no notifications from PostgreSQL, as happens behind a pooler in transaction mode. ' +
  'It asks for changes about twice a second instead. A direct connection, or session mode, is quicker.';

/**
 * One listening connection, made again whenever it is lost. NOTIFY replays nothing, so each new one asks for a catch-up.
 * A pooler swallows notifications without an error, so the feed also sends itself some, and polls while those go unheard.
 */
export class PostgresFeed implements Feed {
  readonly #config: pg.ClientConfig;
  readonly #notify: (payload: string) => Promise<unknown>;
  readonly #testPayload = `?${newHandle()}`;
  #client: pg.Client | undefined;
  #listenTimer: ReturnType<typeof setTimeout> | undefined;
  #testTimer: ReturnType<typeof setTimeout> | undefined;
  #lost = false;
  #stopped = false;
  /** How many tests have been sent since one was last heard. */
  #unheard = 0;

  /** `notify` must use another connection than the feed's own. */
  constructor(config: pg.ClientConfig, notify: (payload: string) => Promise<unknown>) {
    this.#config = { ...config, application_name: 'lancecall listener' };
    this.#notify = notify;
  }

  async follow(follower: Follower): Promise<void> {
    await this.#listen(follower);
    void this.#testHearing(follower);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#testTimer);
    this.#hangUp();
  }

  async #listen(follower: Follower): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    const lose = (cause: unknown): void => {
      if (this.#client !== client) return;
      this.#hangUp();
      if (!this.#lost) follower.report(new Error('The link to the other servers is down.', { cause }));
      this.#lost = true;
      this.#listenTimer = setTimeout(() => void this.#listen(follower), RECONNECT_MS);
    };
    const probeLater = (): void => {
      if (this.#client !== client) return;
      this.#listenTimer = setTimeout(() => client.query('SELECT 1').then(probeLater, lose), PROBE_EVERY_MS);
    };
    client.on('error', lose);
    client.on('notification', ({ payload = '' }) => {
      const [code = '', seq] = payload.split(':');
      if (payload !== this.#testPayload)
        return follower.changed(code, seq === undefined ? undefined : Number(seq));
      if (this.#unheard > 1) follower.missed();
      this.#unheard = 0;
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      return lose(error);
    }
    this.#lost = false;
    probeLater();
    follower.missed();
  }

  #hangUp(): void {
    clearTimeout(this.#listenTimer);
    void this.#client?.end();
    this.#client = undefined;
  }

  async #testHearing(follower: Follower): Promise<void> {
    const later = (ms: number, step: () => void): void => {
      if (!this.#stopped) this.#testTimer = setTimeout(step, ms);
    };
    const again = (): void => void this.#testHearing(follower);
    this.#unheard++;
    try {
      await this.#notify(this.#testPayload);
    } catch {
      // While the database is away there is nothing to catch up with, and the listener reports the loss.
      this.#unheard = 0;
      return later(TEST_EVERY_MS, again);
    }
    later(HEARD_WITHIN_MS, () => {
      if (this.#unheard === 0) return later(TEST_EVERY_MS, again);
      if (this.#unheard === UNHEARD_BEFORE_WARNING && !this.#lost) follower.report(new Error(DEAF));
      follower.missed();
      again();
    });
  }
}
