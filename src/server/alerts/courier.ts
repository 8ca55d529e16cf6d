/** The only code that calls out: it puts an alert in each service's terms, and reads the answer. */
import { unescape as percentDecode } from 'node:querystring';
import { generateRequestDetails } from 'web-push';
import type { AlertServices, Channel, PushMessage } from '../../protocol/alerts.ts';
import type { Target } from '../../protocol/alertTargets.ts';
import type { Trouble } from '../../room/addresses.ts';
import { hash } from '../../room/secrets.ts';
import type { Store } from '../store/store.ts';
import { Vapid } from './vapid.ts';
import type { Alert } from './wording.ts';

export type Transport = (url: string, init: RequestInit) => Promise<Response>;

export interface Outcome {
  trouble: Trouble | null;
  retryInMs?: number;
}

export interface CourierOptions {
  store: Store;
  now: () => number;
  ntfyUrl: string | undefined;
  publicUrl: string | undefined;
  transport: Transport;
}

const ANSWER_WITHIN_MS = 10_000;
const RETRY_MS = { least: 1000, unstated: 30_000, most: 3_600_000 };
/** A reminder that has been held up for longer than this would only confuse. */
const PUSH_TTL_S = 180;
const DAY_MS = 86_400_000;
const PUBLIC_NTFY_HOST = 'ntfy.sh';
/** The code in ntfy's answer once the day's messages are used up. It counts afresh from midnight UTC. */
const NTFY_QUOTA_USED = 42908;
const DISCORD_SUPPRESS_EMBEDS = 4;
const JSON_TYPE = { 'content-type': 'application/json' };

/** The statuses by which a service says that an address is gone, and that it wants a pause. */
const STATUSES: Record<Channel, { gone: number[]; wait: number[] }> = {
  ntfy: { gone: [], wait: [429] },
  discord: { gone: [401, 404, 410], wait: [429] },
  // Windows throttles with 406.
  push: { gone: [404, 410], wait: [406, 429] },
};

/** Discord's markup becomes plain text, and a zero-width space breaks up whatever looks like a mention. */
function plainForDiscord(text: string): string {
  return text.replace(/[\\*_~`|<>[\]()#:-]/g, '\\$&').replaceAll('@', '@\u200b');
}

/** ntfy takes only the characters of a topic here. */
function sequenceId(key: string): string {
  return hash(key).slice(0, 16);
}

function withinRetryBounds(ms: number): number {
  return Math.ceil(Math.min(RETRY_MS.most, Math.max(RETRY_MS.least, ms)));
}

export class Courier {
  readonly #options: CourierOptions;
  readonly #ntfy: { url: string; headers: Record<string, string> } | undefined;
  readonly #closing = new AbortController();
  readonly #vapid: Vapid;
  /** A clear counts against a quota like a message, so none is sent to a server that has one. */
  #ntfyHasQuota = false;

  constructor(options: CourierOptions) {
    this.#options = options;
    this.#vapid = new Vapid(options.store, options.now, options.publicUrl);
    if (!options.ntfyUrl) return;
    const { origin, hostname, pathname, username, password } = new URL(options.ntfyUrl);
    this.#ntfyHasQuota = hostname === PUBLIC_NTFY_HOST;
    const login = Buffer.from(percentDecode(`${username}:${password}`)).toString('base64');
    this.#ntfy = {
      url: origin + pathname.replace(/\/+$/, ''),
      headers: username || password ? { authorization: `Basic ${login}` } : {},
    };
  }

  get hasNtfy(): boolean {
    return this.#ntfy !== undefined;
  }

  async services(): Promise<AlertServices> {
    return { ntfyUrl: this.#ntfy?.url ?? null, pushKey: (await this.#vapid.keys()).publicKey };
  }

  /** Links begin with `origin`. */
  async send(target: Target, alert: Alert, origin: string): Promise<Outcome> {
    const { title, body, level } = alert;
    const link = origin + alert.path;
    switch (target.channel) {
      case 'ntfy':
        return this.#callNtfy('POST', '/', {
          topic: target.topic,
          title,
          message: body,
          priority: level === 0 ? 4 : 5,
          tags: [level === 0 ? 'game_die' : 'rotating_light'],
          click: link,
          // Where nothing is cleared, a player's next alert takes the place of the last.
          sequence_id: sequenceId(this.#ntfyHasQuota ? alert.tag : alert.key),
        });
      case 'discord':
        // An address is stored without a version, which would lead to one that counts its waits in milliseconds.
        return this.#call('discord', target.url.replace('/api/', '/api/v10/'), {
          method: 'POST',
          headers: { ...JSON_TYPE, 'user-agent': `DiscordBot (${origin}, 1) Lancecall` },
          body: JSON.stringify({
            content: `**${plainForDiscord(title)}**\n${plainForDiscord(body)}\n<${link}>`,
            allowed_mentions: { parse: [] },
            flags: DISCORD_SUPPRESS_EMBEDS,
          }),
        });
      case 'push':
        return this.#push(target, { title, body, tag: alert.tag, path: alert.path });
    }
  }

  /** Only ntfy can take an alert back. Every push must show something, so there the page does it. */
  async clear(target: Target, key: string): Promise<void> {
    if (target.channel === 'ntfy' && !this.#ntfyHasQuota)
      await this.#callNtfy('PUT', `/${target.topic}/${sequenceId(key)}/clear`);
  }

  /** Gives up the requests that are under way. */
  close(): void {
    this.#closing.abort();
  }

  async #push(target: Extract<Target, { channel: 'push' }>, message: PushMessage): Promise<Outcome> {
    const Authorization = await this.#vapid.authorization(target.endpoint);
    let request: RequestInit;
    try {
      const options = { headers: { Authorization }, TTL: PUSH_TTL_S, urgency: 'high' as const };
      const { headers, body } = generateRequestDetails(target, JSON.stringify(message), options);
      request = { method: 'POST', headers, body: body && new Uint8Array(body) };
    } catch {
      // The subscription's key has the right length but is no key, and never will be.
      return { trouble: 'gone' };
    }
    return this.#call('push', target.endpoint, request);
  }

  async #callNtfy(method: string, path: string, body?: object): Promise<Outcome> {
    if (!this.#ntfy) return { trouble: 'noServer' };
    const headers = { ...JSON_TYPE, ...this.#ntfy.headers };
    return this.#call('ntfy', this.#ntfy.url + path, { method, headers, body: JSON.stringify(body) });
  }

  async #call(channel: Channel, url: string, request: RequestInit): Promise<Outcome> {
    const timeout = new AbortController();
    const giveUp = (): void => timeout.abort();
    const timer = setTimeout(giveUp, ANSWER_WITHIN_MS);
    const signal = AbortSignal.any([timeout.signal, this.#closing.signal]);
    try {
      const response = await this.#options.transport(url, { ...request, redirect: 'manual', signal });
      const { gone, wait } = STATUSES[channel];
      if (wait.includes(response.status)) return await this.#askedToWait(channel, response);
      await response.body?.cancel();
      if (response.ok) return { trouble: null };
      return { trouble: gone.includes(response.status) ? 'gone' : 'refused' };
    } catch {
      // The error is not logged, since it may quote the address.
      return { trouble: 'silent' };
    } finally {
      clearTimeout(timer);
    }
  }

  async #askedToWait(channel: Channel, response: Response): Promise<Outcome> {
    const now = this.#options.now();
    const body = (await response.json().catch(() => null)) as {
      retry_after?: unknown;
      code?: unknown;
    } | null;
    if (channel === 'ntfy' && body?.code === NTFY_QUOTA_USED) {
      this.#ntfyHasQuota = true;
      return { trouble: 'quotaUsed', retryInMs: withinRetryBounds(DAY_MS - (now % DAY_MS)) };
    }
    // Discord gives seconds in the body. The header has seconds or a date.
    const stated = String(body?.retry_after ?? response.headers.get('retry-after'));
    const ms = [Number(stated) * 1000, Date.parse(stated) - now].find(Number.isFinite);
    return { trouble: 'rateLimited', retryInMs: withinRetryBounds(ms ?? RETRY_MS.unstated) };
  }
}
