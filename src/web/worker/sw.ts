/** The service worker: it shows pushes, and opens the app without a connection. It is one classic script, so it imports only types. */
import type { PushMessage } from '../../protocol/alerts.ts';
import type { PageNews, Release, WorkerNews } from '../../protocol/messages.ts';

declare const self: ServiceWorkerGlobalScope;
/** The server, or the static site's build, writes it above this script, so each build makes a new worker. */
declare const RELEASE: Release;

/** Where the app is: `/` on a server, and any folder on a static host. */
const HOME = new URL('./', self.location.href).pathname;
/** A static host may serve other apps, and other copies of this one, from the same origin. So a cache's name ends in its folder. */
const FOLDER = HOME.slice(0, -1);
const CACHE = `lancecall-${RELEASE.build}${FOLDER}`;
const PAGE_WITHIN_MS = 4000;
/** Where the latest notification leads, until it is followed. It is in the cache, since a worker is stopped between events. */
const LATEST_CALL = `${HOME}latest-call`;
const CALL_LASTS_MS = 10 * 60_000;
const UNREADABLE: PushMessage = { title: 'Lancecall', body: 'The table is waiting.', tag: 'call', path: '/' };

async function install(): Promise<void> {
  const home = await fetch(HOME, { cache: 'no-cache' });
  // While a release spreads, a host may still give out the page of the one before. The browser then tries again later.
  if (!(await home.clone().text()).includes(RELEASE.build)) throw new Error('The page is of another build.');
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  await cache.put(HOME, home);
  await self.skipWaiting();
}

function tell(client: Client, news: WorkerNews): void {
  client.postMessage(news);
}

/** Without a server, a page that is too busy to reload needs its own build's files to go on playing. So that build stays. */
async function outdatedCaches(): Promise<string[]> {
  const older = (await caches.keys()).filter(
    (name) => name !== CACHE && name.match(/^lancecall-[^/]+(.*)$/)?.[1] === FOLDER,
  );
  if (!RELEASE.isSite) return older;
  const installed = await Promise.all(older.map((cacheName) => caches.match(HOME, { cacheName })));
  return older.filter((_name, index) => index !== installed.findLastIndex(Boolean));
}

async function activate(): Promise<void> {
  await Promise.all((await outdatedCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) tell(client, { type: 'build', build: RELEASE.build });
}

function keptPage(): Promise<Response | undefined> {
  return caches.match(HOME, { cacheName: CACHE, ignoreVary: true });
}

/** An asset is named by its content, so any build's copy will do. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

/** The site opens at once from the kept page, however poor the signal. A new build arrives as a new worker. */
async function sitePage(request: Request): Promise<Response> {
  return (await keptPage()) ?? fetch(request);
}

/** The server's page whenever it answers, so that the kept one never holds a phone back. A proxy's 502 is no answer. */
async function serverPage(request: Request): Promise<Response> {
  const fetching = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_WITHIN_MS));
  const fresh = await Promise.race([fetching.catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : ((await keptPage()) ?? fetching);
}

/** iOS ends the subscription of an app whose push shows nothing. */
async function show(data: PushMessageData | null): Promise<void> {
  let message = UNREADABLE;
  try {
    message = { ...UNREADABLE, ...data?.json() };
  } catch {
    // Shown as UNREADABLE.
  }
  const { title, body, tag, path } = message;
  const insistent = { renotify: true, requireInteraction: true, vibrate: [300, 110, 300, 110, 300] };
  const icon = RELEASE.files.find((file) => file.startsWith('/assets/icon-192'));
  // iOS ignores `tag`, so it also travels in `data`, and the notifications that it should replace are closed here.
  const earlier = await self.registration.getNotifications().catch(() => []);
  await self.registration.showNotification(title, { body, tag, icon, data: { path, tag }, ...insistent });
  for (const other of earlier) if (!other.tag && other.data?.tag === tag) other.close();
  const call = JSON.stringify({ path, until: Date.now() + CALL_LASTS_MS });
  await (await caches.open(CACHE)).put(LATEST_CALL, new Response(call));
}

/** The path of the latest notification, if that is recent. It is given out once. */
async function takeLatestCall(): Promise<string | undefined> {
  const cache = await caches.open(CACHE);
  const call: { path: string; until: number } | undefined = await (await cache.match(LATEST_CALL))?.json();
  await cache.delete(LATEST_CALL);
  return call && Date.now() < call.until ? call.path : undefined;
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
  event.waitUntil(Promise.all([open(event.notification.data.path ?? HOME), takeLatestCall()]));
});

self.addEventListener('message', (event) => {
  const { data, source } = event;
  if (data !== ('openedAtHome' satisfies PageNews) || !(source instanceof Client)) return;
  event.waitUntil(takeLatestCall().then((path) => path && tell(source, { type: 'open', path })));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || pathname.startsWith('/api/') || pathname === '/healthz') return;
  if (pathname.startsWith(`${HOME}assets/`)) return event.respondWith(asset(request));
  if (request.mode !== 'navigate') return;
  if (!RELEASE.isSite) event.respondWith(serverPage(request));
  else if (pathname === HOME || pathname === `${HOME}index.html`) event.respondWith(sitePage(request));
});
