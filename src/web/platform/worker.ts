/** The page's side of the service worker. Browsers have one only on HTTPS and `localhost`. */
import { type Signal, signal } from '@preact/signals';
import type { PageNews, WorkerNews } from '../../protocol/messages.ts';
import { thisBrowser } from './browser.ts';
import { moveToBuild, OWN_BUILD } from './build.ts';
import { navigate, path } from './router.ts';

export const hasWorker: boolean = isSecureContext && 'serviceWorker' in navigator && OWN_BUILD !== undefined;

/** The browser's offer to install the app, while it stands. Safari and Firefox make none. */
export const installOffer: Signal<{ prompt(): Promise<unknown> } | null> = signal(null);

/** Undefined where there is no worker, or the browser has refused it. */
export async function workerRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  if (!hasWorker) return undefined;
  return navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`).catch(() => undefined);
}

function hear({ data }: MessageEvent<WorkerNews>): void {
  if (data.type === 'build') moveToBuild(data.build);
  else navigate(data.path);
}

/** An iPhone may open the app without telling the worker which notification was tapped. The worker then answers with its latest. */
function askForMissedTap(): void {
  const { apple, installed } = thisBrowser();
  if (!apple || !installed || document.hidden || path.peek() !== '/') return;
  navigator.serviceWorker.controller?.postMessage('openedAtHome' satisfies PageNews);
}

/** Installing it downloads the whole app, so that waits for whatever is `moreUrgent`. */
export function startWorker(moreUrgent?: Promise<unknown>): void {
  if (!hasWorker) return;
  navigator.serviceWorker.onmessage = hear;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.value = event as Event & { prompt(): Promise<unknown> };
  });
  // An installed app may stay open for weeks, without the navigation at which a browser looks for a new worker.
  const update = async (): Promise<void> => {
    await moreUrgent;
    if (!document.hidden) await (await workerRegistration())?.update().catch(() => undefined);
  };
  for (const name of ['visibilitychange', 'online']) addEventListener(name, update);
  void update();
  addEventListener('visibilitychange', askForMissedTap);
  askForMissedTap();
}
