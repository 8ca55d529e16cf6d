/** The service worker: it shows pushes, and opens the app without a connection. It is one classic script, so it imports only types. */
import type { PushMessage } from '../../protocol/alerts.ts';
import type { Release, WorkerNews } from '../../protocol/messages.ts';

declare const self: ServiceWorkerGlobalScope;
/** The server writes it above this script, so each build makes a new worker. */
declare const RELEASE: Release;

const CACHE = `lancecall-${RELEASE.build}`;
const PAGE_WITHIN_MS = 4000;
const UNREADABLE: PushMessage = { title: 'Lancecall', body: 'The table is waiting.', tag: 'call', path: '/' };

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(['/', ...RELEASE.files]);
  await self.skipWaiting();
}

function tell(client: Client, news: WorkerNews): void {
  client.postMessage(news);
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) tell(client, { type: 'build', build: RELEASE.build });
}

function kept(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

/** The server's page whenever it answers, so that the kept one never holds a phone back. A proxy's 502 is no answer. */
async function page(request: Request): Promise<Response> {
  const fetching = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_WITHIN_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : ((await kept('/')) ?? fetching);
}

/** iOS ends the subscription of an app whose push shows nothing. */
function show(data: PushMessageData | null): Promise<void> {
  let message = UNREADABLE;
  try {
    message = { ...UNREADABLE, ...data?.json() };
  } catch {
    // Shown as UNREADABLE.
  }
  const { title, body, tag, path } = message;
  const insistent = { renotify: true, requireInteraction: true, vibrate: [300, 110, 300, 110, 300] };
  const icon = RELEASE.files.find((file) => file.startsWith('/assets/icon-192'));
  return self.registration.showNotification(title, { body, tag, icon, data: path, ...insistent });
}

/** Uses the window that has the game open already, unless that is the TV. */
async function open(path: string): Promise<unknown> {
  const game = new URL(path, self.origin).pathname;
  const client = (await self.clients.matchAll({ type: 'window' })).find(({ url }) => {
    const { pathname } = new URL(url);
    return pathname.startsWith(game) && !pathname.endsWith('/tv');
  });
  if (!client) return self.clients.openWindow(path);
  tell(client, { type: 'open', path });
  return client.focus().catch(() => undefined);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('push', (event) => event.waitUntil(show(event.data)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || pathname.startsWith('/api/') || pathname === '/healthz') return;
  if (RELEASE.files.includes(pathname))
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  else if (request.mode === 'navigate') event.respondWith(page(request));
});
