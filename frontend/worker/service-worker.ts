// Opens the site when its server cannot be reached, so that the site itself can say so. While the
// server answers, every page comes from there: no old version outlives an upgrade.
// It also shows pushes.
import type { PushMessage } from '@reverse-hangman/shared/contracts/push';

declare const self: ServiceWorkerGlobalScope;

/** What the home page needs, relative to the site. The build fills both in. */
declare const FILES: string[];
declare const VERSION: string;

/** Two sites under different paths of one host share their caches. */
const { scope } = self.registration;
const cacheName = `${scope} ${VERSION}`;

const notScreens = /^(api|assets)\/|^(healthz|readyz|metrics)$|^[^/]+\.[^/]+$/;
const badGateway = [502, 503, 504];

const kept = (address: string): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true });

async function keepHome(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([scope, ...FILES]);
  await self.skipWaiting();
}

async function dropOlderVersions(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(ours.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
}

/** The server's answer, or failing that what is kept under `address`. */
async function fetchOrRecall(request: Request, address: string): Promise<Response> {
  const answer = await fetch(request).catch(() => Response.error());
  if (answer.type !== 'error' && !badGateway.includes(answer.status)) return answer;
  return (await kept(address)) ?? answer;
}

/** A push that comes twice takes its own place, and makes no second sound. */
async function show({ title, body, language, path, tag, at, unread }: PushMessage): Promise<void> {
  const data = { address: scope + path, at };
  const [shown] = await self.registration.getNotifications({ tag });
  const renotify = (shown?.data as typeof data | undefined)?.at !== at;
  const options = { body, lang: language, tag, data, renotify, icon: `${scope}icon-192.png` };
  await self.registration.showNotification(title, options);
  if ('setAppBadge' in navigator) await navigator.setAppBadge(unread).catch(() => undefined);
}

/** A tab on another page is left alone: a game may be going on in it. */
async function openPage(address: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address);
  await (tab ? tab.focus() : self.clients.openWindow(address));
}

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json() as PushMessage));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage((event.notification.data as { address: string }).address));
});

self.addEventListener('install', (event) => event.waitUntil(keepHome()));

self.addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));

self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, '');
  if (mode === 'navigate') {
    if (!notScreens.test(path)) event.respondWith(fetchOrRecall(event.request, scope));
  } else if (FILES.includes(path)) {
    event.respondWith(fetchOrRecall(event.request, url));
  }
});
