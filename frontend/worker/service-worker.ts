// Keeps what offline play needs, and shows pushes. While the server answers, every page comes from
// there: no old version outlives an upgrade.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';
import { keepWords, wordsCacheOf } from './kept-words';
import { showPushes } from './pushes';

/** `part` is `games`, or the language that needs the file. What has none is home's. */
type File = PrecacheEntry & { part?: string };

declare const self: ServiceWorkerGlobalScope;

/** What a page says once it is idle: its own script, and the dictionary to keep, if any. */
interface Greeting {
  script: string;
  dictionary?: string;
}

const { scope } = self.registration;
const filesCache = `${scope} files`;

// The wanted parts are in this script's address, so a browser that updates it by itself keeps them.
const wanted = new URLSearchParams(self.location.search).get('keep')?.split(',') ?? ['en'];
const files = new PrecacheController({ cacheName: filesCache });
const manifest = self.__WB_MANIFEST as File[];
files.addToCacheList(manifest.filter(({ part }) => !part || wanted.includes(part)));

const notScreens = /^(api|assets)\/|^(healthz|readyz|metrics)$|^[^/]+\.[^/]+$/;
const badGateway = [502, 503, 504];
const network = new NetworkOnly({ networkTimeoutSeconds: 8 });

const pathOf = (url: URL): string | null =>
  url.href.startsWith(scope) ? (url.origin + url.pathname).slice(scope.length) : null;

function isScreen({ url, request }: { url: URL; request: Request }): boolean {
  const path = pathOf(url);
  return request.mode === 'navigate' && path !== null && !notScreens.test(path);
}

registerRoute(isScreen, async (options) => {
  const answer = await network.handle(options).catch(() => Response.error());
  if (answer.type !== 'error' && !badGateway.includes(answer.status)) return answer;
  return (await files.matchPrecache(scope)) ?? answer;
});

// These are named by their content. An older version's are found too, for a tab that still runs it.
registerRoute(
  ({ url }) => pathOf(url)?.startsWith('assets/'),
  async ({ request }) =>
    (await caches.match(request, { ignoreVary: true })) ??
    fetch(request).catch(() => Response.error()),
);

registerRoute(
  ({ url, request }) => request.mode !== 'navigate' && files.getCacheKeyForURL(url.href),
  ({ request }) =>
    fetch(request).catch(async () => (await files.matchPrecache(request)) ?? Response.error()),
);

/** Only when the one open tab runs this version, and no newer one is filling the same cache. */
async function dropOlderVersions(event: ExtendableEvent, script: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  const { installing, waiting } = self.registration;
  if (!isAlone || !files.getCacheKeyForURL(script) || installing || waiting) return;

  await files.activate(event);
  for (const name of await caches.keys()) {
    const isOlder =
      name.startsWith(`${scope} `) && name !== filesCache && name !== wordsCacheOf(scope);
    if (isOlder) await caches.delete(name);
  }
}

// It takes over at once, which no tab notices: the files of the version before it stay.
self.addEventListener('install', (event) =>
  event.waitUntil(files.install(event).then(() => self.skipWaiting())),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const { script, dictionary } = event.data as Greeting;
  event.waitUntil(
    Promise.allSettled([
      dropOlderVersions(event, script),
      dictionary && keepWords(scope, dictionary),
    ]),
  );
});

showPushes();
