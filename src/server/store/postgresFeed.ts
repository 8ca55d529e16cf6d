import pg from 'pg';
import type { Feed, Follower } from '../../room/store.ts';

/** A payload is `CODE:seq` for an action, and `CODE` for any other change. */
export const CHANNEL = 'lancecall';

const RECONNECT_MS = 500;
/** A connection that only listens would never learn that its peer has vanished. */
const PROBE_EVERY_MS = 10_000;

/** One listening connection, made again whenever it is lost. NOTIFY replays nothing, so each new one asks for a catch-up. */
export class PostgresFeed implements Feed {
  readonly #config: pg.ClientConfig;
  #client: pg.Client | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lost = false;

  constructor(config: pg.ClientConfig) {
    this.#config = { ...config, application_name: 'lancecall listener' };
  }

  async follow(follower: Follower): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    const lose = (cause: unknown): void => {
      if (this.#client !== client) return;
      this.stop();
      if (!this.#lost) follower.report(new Error('The link to the other servers is down.', { cause }));
      this.#lost = true;
      this.#timer = setTimeout(() => void this.follow(follower), RECONNECT_MS);
    };
    const probeLater = (): void => {
      if (this.#client !== client) return;
      this.#timer = setTimeout(() => client.query('SELECT 1').then(probeLater, lose), PROBE_EVERY_MS);
    };
    client.on('error', lose);
    client.on('notification', ({ payload = '' }) => {
      const [code = '', seq] = payload.split(':');
      follower.changed(code, seq === undefined ? undefined : Number(seq));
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

  stop(): void {
    clearTimeout(this.#timer);
    void this.#client?.end();
    this.#client = undefined;
  }
}
