import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { root, startServer } from '../testing/processes';
import { expectFailedRequests, fetchedFiles, screens, visit } from './testing/browser';
import { button, playRound, press, sees, startMatch } from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer({ BASE_PATH: '/games/' });
});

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
  for (const url of scripts) {
    const script = await (await page.request.get(url)).body();
    fetched[url.slice(server.url.length + 1)] = gzipSync(script).length;
  }
  const { home, games } = JSON.parse(readFileSync(`${root}/dist/website/pages/scripts.json`));
  const counted = { ...home, ...games['reverse-hangman'] };
  expect(Object.keys(fetched).sort()).toEqual(Object.keys(counted).sort());
  expect(fetched).toEqual(counted);
  expect(Object.values(fetched).reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(175_000);
});

test('the site installs as an app, which keeps only its home page where data is to be saved', async () => {
  expectFailedRequests(/ERR_CONNECTION_(REFUSED|RESET)|ERR_FAILED|dynamically imported/);
  const site = `${server.url}/`;
  const page = await visit(`${site}manifest.json`, { ...screens.phone, serviceWorkers: 'allow' });
  const [older, neighbour] = [`${site} older`, `${new URL('/other/', site)} theirs`];
  await page.evaluate(
    (names) => Promise.all(names.map((it) => caches.open(it))),
    [older, neighbour],
  );
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], site, site]);
  for (const { url } of manifest.icons) expect((await page.request.get(url)).ok()).toBe(true);

  // While the server answers, the page is the server's, whatever the cache holds.
  const answer = await page.goto(`${site}daily`);
  expect(await answer.text()).toContain('content="The daily word and board"');
  await eventually(async () =>
    expect(Object.keys(await keptFiles(page))).toEqual([neighbour, `${site} files`]),
  );
  const kept = Object.values(await keptFiles(page)).flat();
  expect(kept.join()).not.toMatch(/\/api\/|round-|screen-|rules-worker|\/de-/);

  await server.kill();
  await devtools.send('Network.clearBrowserCache');
  // A browser stops an idle worker, which then remembers nothing.
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await page.goto(site);
  await press(button(page, 'Play the computer'));
  await sees(page, 'The server is not answering.');

  for (const path of ['api/v1/dictionaries', 'healthz', 'licences.txt'])
    await expect(page.goto(site + path)).rejects.toThrow('net::ERR_');
});
