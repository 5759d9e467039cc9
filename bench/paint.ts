// How soon a first visit shows its largest paint on a slow phone, and what each game's code weighs.
// npm run bench:paint [visits]     needs Chromium; five visits of each kind take about four minutes
import { readFileSync } from 'node:fs';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { launchChromium } from '../scripts/chromium.js';
import type { Scripts, Weights } from '../scripts/website/budget.js';
import { start } from './server-process';

/** Lighthouse's mobile profile. */
const line = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

interface Conditions {
  encoding: string;
  processorSlowdown: number;
}

/** Browsers take Brotli only over HTTPS and from localhost. */
const columns: Record<string, Conditions> = {
  Brotli: { encoding: 'br', processorSlowdown: 4 },
  gzip: { encoding: 'gzip', processorSlowdown: 4 },
  'baseline: uncompressed': { encoding: 'identity', processorSlowdown: 4 },
  'Brotli, processor not slowed': { encoding: 'br', processorSlowdown: 1 },
};

interface Screen {
  name: string;
  path: string;
  /** A selector of something that only the finished screen has. */
  ready: string;
  session?: Session;
}

interface Visit {
  paintMs: number;
  bytes: number;
}

const largestPaint = `new Promise((resolve) =>
  new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
    .observe({ type: 'largest-contentful-paint', buffered: true }))`;

const visits = Number(process.argv[2] ?? 5);
if (!Number.isInteger(visits) || visits < 1) throw new Error('Give the number of visits, as in 5.');

const server = await start(['dist/cli.js', 'serve']);
const browser = await launchChromium();

async function visit({ path, ready, session }: Screen, conditions: Conditions): Promise<Visit> {
  const { encoding, processorSlowdown } = conditions;
  const stored = { name: 'reverse-hangman:session', value: JSON.stringify(session ?? null) };
  const context = await browser.newContext({
    ...phone,
    extraHTTPHeaders: { 'Accept-Encoding': encoding },
    storageState: {
      cookies: [],
      origins: [{ origin: new URL(server.url).origin, localStorage: [stored] }],
    },
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', (file) => (bytes += file.encodedDataLength));
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { ...line, offline: false });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: processorSlowdown });

  // Looking for an element would take the throttled processor from the page, so that comes last.
  await page.goto(server.url + path, { waitUntil: 'networkidle' });
  await page.locator(ready).first().waitFor();
  await page.evaluate('new Promise(requestAnimationFrame).then(() => document.fonts.ready)');
  const paintMs = await page.evaluate<number>(largestPaint);
  await context.close();
  return { paintMs, bytes };
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
const seconds = (ms = NaN): string => (ms / 1000).toFixed(2);

async function measure(screen: Screen, conditions: Conditions): Promise<string> {
  const results: Visit[] = [];
  while (results.length < visits) results.push(await visit(screen, conditions));
  results.sort((a, b) => a.paintMs - b.paintMs);
  const median = results[Math.floor(visits / 2)];
  const range = `${seconds(results[0]?.paintMs)}–${seconds(results.at(-1)?.paintMs)}`;
  return `${seconds(median?.paintMs)} s (${range}), ${kilobytes(median?.bytes ?? NaN)}`;
}

const session = await server.api()('POST /guests');
const api = server.api(session.token);
const room = await api('POST /rooms', { body: { kind: 'reverse-hangman' } });
const game = await api('POST /games', {
  body: { kind: 'reverse-hangman', opponent: 'local', settings: {} },
});
await api('POST /games/:id/moves', {
  id: game.id,
  body: { type: 'word', word: 'clock' },
  key: 'the-word',
});

const screens: Screen[] = [
  { name: 'home', path: '', ready: 'h1' },
  { name: 'a room link', path: `rooms/${room.code}`, ready: 'main form' },
  { name: 'a round', path: `games/${game.id}`, ready: 'role=button[name="Z"]', session },
];

const paints: Record<string, Record<string, string>> = {};
for (const screen of screens) {
  for (const [name, conditions] of Object.entries(columns))
    (paints[screen.name] ??= {})[name] = await measure(screen, conditions);
}
console.log(`Chromium ${browser.version()}. Largest paint: median (range) of ${visits} visits.`);
console.table(paints);
await browser.close();
await server.stop();

const total = (weights: Weights): number => Object.values(weights).reduce((a, b) => a + b, 0);
const { home, games } = JSON.parse(
  readFileSync('dist/website/pages/scripts.json', 'utf8'),
) as Scripts;
console.log(`Gzipped JavaScript. Home needs ${kilobytes(total(home))}.`);
console.table(
  Object.entries(games).map(([name, files]) => ({
    game: name,
    'its screen': kilobytes(total(files)),
    'with home': kilobytes(total(home) + total(files)),
  })),
);
