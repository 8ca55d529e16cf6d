/** How the server names itself to the push services (RFC 8292). */
import { isIP } from 'node:net';
import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push';
import type { Store } from '../store/store.ts';

const UNNAMED_SUBJECT = 'mailto:lancecall@example.org';
const LOCAL_NAME = /^[^.]*$|\.(local|localhost|lan|internal|home\.arpa)$/;
/** Apple asks for a new token at most once an hour. One is good for twelve. */
const SIGN_AGAIN_AFTER_MS = 6 * 3_600_000;

/** Apple refuses a subject that is known only on a local network. */
function subjectFor(publicUrl: string | undefined): string {
  const url = publicUrl ? new URL(publicUrl) : undefined;
  const named = url?.protocol === 'https:' && !isIP(url.hostname) && !LOCAL_NAME.test(url.hostname);
  return named ? url.origin : UNNAMED_SUBJECT;
}

export class Vapid {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #subject: string;
  /** By the origin of the push service. */
  readonly #signed = new Map<string, { at: number; authorization: string }>();
  #keys: VapidKeys | undefined;

  constructor(store: Store, now: () => number, publicUrl: string | undefined) {
    this.#store = store;
    this.#now = now;
    this.#subject = subjectFor(publicUrl);
  }

  async keys(): Promise<VapidKeys> {
    this.#keys ??= JSON.parse(
      await this.#store.keepFirst('vapid', JSON.stringify(generateVAPIDKeys())),
    ) as VapidKeys;
    return this.#keys;
  }

  /** The Authorization header of a push to this endpoint. */
  async authorization(endpoint: string): Promise<string> {
    const { publicKey, privateKey } = await this.keys();
    const now = this.#now();
    for (const [origin, { at }] of this.#signed)
      if (now - at >= SIGN_AGAIN_AFTER_MS) this.#signed.delete(origin);
    const { origin } = new URL(endpoint);
    const signed = this.#signed.get(origin) ?? {
      at: now,
      authorization: getVapidHeaders(origin, this.#subject, publicKey, privateKey, 'aes128gcm').Authorization,
    };
    this.#signed.set(origin, signed);
    return signed.authorization;
  }
}
