/** What a browser can do about alerts, and what to tell its owner when it cannot. */
import { thisBrowser } from '../../platform/browser.ts';

export interface BrowserSupport {
  secure: boolean;
  /** An iPhone or iPad. */
  apple: boolean;
  /** Opened from the Home Screen. */
  installed: boolean;
  push: boolean;
  blocked: boolean;
}

export function readBrowserSupport(): BrowserSupport {
  const notifies = typeof Notification !== 'undefined';
  const { apple, installed } = thisBrowser();
  return {
    secure: isSecureContext,
    apple,
    installed,
    push: notifies && 'serviceWorker' in navigator && 'PushManager' in window,
    blocked: notifies && Notification.permission === 'denied',
  };
}

/** Null when Web Push can be turned on. */
export function whyNoPush({ secure, apple, installed, push, blocked }: BrowserSupport): string | null {
  if (!secure) return 'Browsers allow them only on HTTPS, and this server is on plain HTTP.';
  if (apple && !installed)
    return 'An iPhone or iPad allows them only once Lancecall is on the Home Screen: see below.';
  if (!push) return apple ? 'They need iOS 16.4 or later.' : 'This browser has no push notifications.';
  if (blocked)
    return 'They are blocked for this site. Allow them in the settings of the browser or the phone.';
  return null;
}

/** An ntfy server on the laptop itself is `localhost` only to the laptop. */
export function reachableUrl(ntfyUrl: string, pageHostname: string): string {
  const url = new URL(ntfyUrl);
  if (/^(localhost$|127\.|\[::1\]$)/.test(url.hostname)) url.hostname = pageHostname;
  return url.href.replace(/\/$/, '');
}
