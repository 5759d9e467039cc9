import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { root, startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { button, playRound, press, sees, startMatch } from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer({ BASE_PATH: '/games/' });
});

const fetchedFiles = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

const keptFiles = (page) =>
  page.evaluate(async () => {
    const kept = {};
    for (const name of await caches.keys())
      kept[name] = (await (await caches.open(name)).keys()).map(({ url }) => url);
    return kept;
  });

test('home and a round fetch the JavaScript that the build counts, at most 175 KB gzipped', async () => {
  const page = await visit(`${server.url}/`);
  await startMatch(page, 'friend');
  await playRound(page, 'clock');
  const files = await fetchedFiles(page);
  expect(files.filter((url) => /\/assets\/.*\.json$/.test(url))).toHaveLength(1);

  const fetched = {};
  const scripts = files.filter((url) => url.endsWith('.js'));
  for (const url of [...scripts, `${server.url}/service-worker.js`]) {
    const script = await (await page.request.get(url)).body();
    fetched[url.slice(server.url.length + 1)] = gzipSync(script).length;
  }
  const { home, games } = JSON.parse(readFileSync(`${root}/dist/website/pages/scripts.json`));
  const counted = { ...home, ...games['reverse-hangman'] };
  expect(Object.keys(fetched).sort()).toEqual(Object.keys(counted).sort());
  expect(fetched).toEqual(counted);
  expect(Object.values(fetched).reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(175_000);
});

test('the site installs as an app that opens without its server, and pins no old version', async () => {
  expectFailedRequests(
    /ERR_CONNECTION_(REFUSED|RESET)|ERR_FAILED|dynamically imported|WebSocket connection/,
  );
  const site = `${server.url}/`;
  const page = await visit(`${site}manifest.json`, { ...screens.phone, serviceWorkers: 'allow' });
  const [older, neighbour] = [`${site} older`, `${new URL('/other/', site)} theirs`];
  await page.evaluate(
    (names) => Promise.all(names.map((it) => caches.open(it))),
    [older, neighbour],
  );
  await page.goto(site);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));

  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], site, site]);
  for (const { url } of manifest.icons) expect((await page.request.get(url)).ok()).toBe(true);

  // While the server answers, the page is the server's, whatever the cache holds.
  const answer = await page.goto(`${site}daily`);
  expect(await answer.text()).toContain('content="The daily challenge"');
  await page.goto(site);
  await startMatch(page, 'friend');
  const kept = await keptFiles(page);
  expect(Object.keys(kept)).toEqual([neighbour, expect.not.stringMatching(/older$/)]);
  expect(Object.values(kept).flat().join()).not.toMatch(/\/api\/|round-|screen-/);

  await server.kill();
  await devtools.send('Network.clearBrowserCache');
  await page.reload();
  await sees(page, 'The server is not answering.');
  await page.goto(site);
  await press(button(page, 'Play the computer'));
  await sees(page, 'The server is not answering.');

  // A browser stops an idle worker, which then remembers nothing.
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  const texts = Object.values(kept)
    .flat()
    .find((url) => /assets.*\.json$/.test(url));
  expect(await page.evaluate(async (url) => (await fetch(url)).status, texts)).toBe(200);
});
