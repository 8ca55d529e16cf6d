/** The only code that calls out: it puts an alert in each service's terms, and reads the answer. */
import { unescape as percentDecode } from 'node:querystring';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { AlertServices, PushMessage } from '../../protocol/alerts.ts';
import type { Target } from '../../protocol/alertTargets.ts';
import type { Trouble } from '../../room/addresses.ts';
import { hash } from '../../room/secrets.ts';
import type { Store } from '../store/store.ts';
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
  transport: Transport;
}

const ANSWER_WITHIN_MS = 10_000;
const RETRY_MS = { least: 1000, unstated: 30_000, most: 3_600_000 };
/** A reminder that has been held up for longer than this would only confuse. */
const PUSH_TTL_S = 180;
/** For a server without an HTTPS name. Apple refuses `localhost` as a subject. */
const UNNAMED_SUBJECT = 'mailto:lancecall@example.org';
const DISCORD_SUPPRESS_EMBEDS = 4;
const JSON_TYPE = { 'content-type': 'application/json' };

/** Discord's markup becomes plain text, and a zero-width space breaks up whatever looks like a mention. */
function plainForDiscord(text: string): string {
  return text.replace(/[\\*_~`|<>[\]()#:-]/g, '\\$&').replaceAll('@', '@\u200b');
}

/** ntfy takes only the characters of a topic here. */
function sequenceId(key: string): string {
  return hash(key).slice(0, 16);
}

export class Courier {
  readonly #options: CourierOptions;
  readonly #ntfy: { url: string; headers: Record<string, string> } | undefined;
  readonly #closing = new AbortController();
  #vapidKeys: VapidKeys | undefined;

  constructor(options: CourierOptions) {
    this.#options = options;
    if (!options.ntfyUrl) return;
    const { origin, pathname, username, password } = new URL(options.ntfyUrl);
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
    return { ntfyUrl: this.#ntfy?.url ?? null, pushKey: (await this.#vapid()).publicKey };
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
          sequence_id: sequenceId(alert.key),
        });
      case 'discord':
        return this.#call(target.url, [401, 404, 410], {
          method: 'POST',
          headers: JSON_TYPE,
          body: JSON.stringify({
            content: `**${plainForDiscord(title)}**\n${plainForDiscord(body)}\n<${link}>`,
            allowed_mentions: { parse: [] },
            flags: DISCORD_SUPPRESS_EMBEDS,
          }),
        });
      case 'push':
        return this.#push(target, { title, body, tag: alert.tag, path: alert.path }, origin);
    }
  }

  /** Only ntfy can take an alert back. Every push must show something, so there the page does it. */
  async clear(target: Target, key: string): Promise<void> {
    if (target.channel === 'ntfy') await this.#callNtfy('PUT', `/${target.topic}/${sequenceId(key)}/clear`);
  }

  /** Gives up the requests that are under way. */
  close(): void {
    this.#closing.abort();
  }

  async #vapid(): Promise<VapidKeys> {
    this.#vapidKeys ??= JSON.parse(
      await this.#options.store.keepFirst('vapid', JSON.stringify(generateVAPIDKeys())),
    ) as VapidKeys;
    return this.#vapidKeys;
  }

  async #push(
    target: Extract<Target, { channel: 'push' }>,
    message: PushMessage,
    origin: string,
  ): Promise<Outcome> {
    const vapidDetails = {
      subject: origin.startsWith('https:') ? origin : UNNAMED_SUBJECT,
      ...(await this.#vapid()),
    };
    let request: RequestInit;
    try {
      const options = { vapidDetails, TTL: PUSH_TTL_S, urgency: 'high' as const };
      const { headers, body } = generateRequestDetails(target, JSON.stringify(message), options);
      request = { method: 'POST', headers, body: body && new Uint8Array(body) };
    } catch {
      // The subscription's key has the right length but is no key, and never will be.
      return { trouble: 'gone' };
    }
    return this.#call(target.endpoint, [404, 410], request);
  }

  async #callNtfy(method: string, path: string, body?: object): Promise<Outcome> {
    if (!this.#ntfy) return { trouble: 'noServer' };
    const headers = { ...JSON_TYPE, ...this.#ntfy.headers };
    return this.#call(this.#ntfy.url + path, [], { method, headers, body: JSON.stringify(body) });
  }

  async #call(url: string, goneStatuses: readonly number[], request: RequestInit): Promise<Outcome> {
    const timeout = new AbortController();
    const giveUp = (): void => timeout.abort();
    const timer = setTimeout(giveUp, ANSWER_WITHIN_MS);
    const signal = AbortSignal.any([timeout.signal, this.#closing.signal]);
    try {
      const response = await this.#options.transport(url, { ...request, redirect: 'manual', signal });
      if (response.status === 429)
        return { trouble: 'rateLimited', retryInMs: await this.#retryIn(response) };
      await response.body?.cancel();
      if (response.ok) return { trouble: null };
      return { trouble: goneStatuses.includes(response.status) ? 'gone' : 'refused' };
    } catch {
      // The error is not logged, since it may quote the address.
      return { trouble: 'silent' };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Discord gives seconds in the body. The header has seconds or a date. */
  async #retryIn(response: Response): Promise<number> {
    const body = (await response.json().catch(() => null)) as { retry_after?: unknown } | null;
    const stated = String(body?.retry_after ?? response.headers.get('retry-after'));
    const ms = [Number(stated) * 1000, Date.parse(stated) - this.#options.now()].find(Number.isFinite);
    return Math.ceil(Math.min(RETRY_MS.most, Math.max(RETRY_MS.least, ms ?? RETRY_MS.unstated)));
  }
}
