/** What a phone may know of alerts. An address goes to the server once, and never comes back. */

export type Channel = 'push' | 'ntfy' | 'discord';

/** When the call that opens a turn is sent. `unseen` leaves it out for a player who is looking at the game. */
export const CALL_CHOICES = ['unseen', 'always', 'never'] as const;
export type Calls = (typeof CALL_CHOICES)[number];

export interface AlertView {
  channel: Channel;
  /** Null for the table's webhook. */
  playerId: string | null;
  calls: Calls;
  /** Whether this device gave the address, and so knows it. */
  givenHere: boolean;
  /** False once the service has said that the address is gone. */
  active: boolean;
  /** What went wrong with the latest alert, as a sentence for its owner. */
  trouble: string | null;
}

export interface AlertServices {
  /** Null when the server was started without `--ntfy-url`. */
  ntfyUrl: string | null;
  /** The public VAPID key. */
  pushKey: string;
}

/** What a push carries to the service worker. */
export interface PushMessage {
  title: string;
  body: string;
  /** A newer notification replaces the one with the same tag. */
  tag: string;
  path: string;
}

export function alertTag(code: string, playerId: string): string {
  return `${code} ${playerId}`;
}

export const WEBHOOK_RULE = 'must be a webhook like https://discord.com/api/webhooks/ID/TOKEN';

export interface AlertTest {
  results: Pick<AlertView, 'channel' | 'trouble'>[];
}
