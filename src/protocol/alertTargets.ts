/** The addresses that people may give. The server calls no host but these and the operator's ntfy. */
import { z } from 'zod';
import { CALL_CHOICES, WEBHOOK_RULE } from './alerts.ts';

const PUSH_HOSTS = ['fcm.googleapis.com', 'jmt17.google.com', 'updates.push.services.mozilla.com'];
const PUSH_DOMAINS = ['.push.apple.com', '.notify.windows.com'];
const DISCORD_HOSTS = ['discord.com', 'discordapp.com', 'ptb.discord.com', 'canary.discord.com'];
const WEBHOOK_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{1,30}\/[\w-]{1,200})\/?$/;
const MAX_URL_LENGTH = 2048;

function plainHttps(text: string): URL | undefined {
  const url = text.length <= MAX_URL_LENGTH && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'https:' && !url.port && !url.username && !url.password ? url : undefined;
}

function readEndpoint(text: string): string | undefined {
  const url = plainHttps(text);
  const host = url?.hostname ?? '';
  const known = PUSH_HOSTS.includes(host) || PUSH_DOMAINS.some((domain) => host.endsWith(domain));
  return known ? url?.href : undefined;
}

/** Built anew from its parts, so every webhook is called at discord.com. */
function readWebhook(text: string): string | undefined {
  const url = plainHttps(text);
  const hook = url && DISCORD_HOSTS.includes(url.hostname) && WEBHOOK_PATH.exec(url.pathname)?.[1];
  if (!hook) return undefined;
  const thread = url.searchParams.get('thread_id')?.match(/^\d{1,30}$/)?.[0];
  return `https://discord.com/api/webhooks/${hook}?wait=true${thread ? `&thread_id=${thread}` : ''}`;
}

/** The rule is all that a refusal says, so that no error repeats an address. */
function address(read: (text: string) => string | undefined, rule: string): z.ZodType<string, string> {
  return z.string(rule).transform(read).pipe(z.string(rule));
}

/** Plain base64 is taken too, and is stored as base64url. */
function key(bytes: number): z.ZodType<string, string> {
  const expected = new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}$`);
  return address(
    (text) => text.replace(/[\s=]/g, '').replaceAll('+', '-').replaceAll('/', '_').match(expected)?.[0],
    `must be ${bytes} bytes in base64url`,
  );
}

const TOPIC_RULE = 'must be 1 to 64 letters, digits, hyphens or underscores';
const ntfy = z.strictObject({ topic: z.string(TOPIC_RULE).regex(/^[\w-]{1,64}$/, TOPIC_RULE) });

/** A browser's subscription as it comes, less the fields that are of no use here. */
const push = z.object({
  endpoint: address(readEndpoint, 'must be at the push service of Google, Mozilla, Apple or Microsoft'),
  keys: z.object({ p256dh: key(65), auth: key(16) }),
});

const discord = z.strictObject({
  url: address(readWebhook, WEBHOOK_RULE),
});

export type Target =
  | ({ channel: 'ntfy' } & z.infer<typeof ntfy>)
  | ({ channel: 'push' } & z.infer<typeof push>)
  | ({ channel: 'discord' } & z.infer<typeof discord>);

const calls = z.enum(CALL_CHOICES, `must be one of ${CALL_CHOICES.join(', ')}`).optional();

/** A channel that is left out stays as it is, and null switches one off. */
export const playerWish = z.strictObject({ ntfy: ntfy.nullish(), push: push.nullish(), calls });
export const tableWish = z.strictObject({ discord: discord.nullish(), calls });
export type AlertWish = z.infer<typeof playerWish> & z.infer<typeof tableWish>;
