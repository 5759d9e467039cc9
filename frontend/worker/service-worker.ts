// Opens the site when its server cannot be reached, so that the site itself can say so. While the
// server answers, every page comes from there: no old version outlives an upgrade.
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
