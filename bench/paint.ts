// How soon a first visit on a slow phone shows its largest paint, how soon a challenge's link can be
// played and a tap shows, and what each game's code weighs.
// npm run bench:paint [visits] [paint|link|tap]     needs Chromium; five visits take about six minutes
import { readFileSync } from 'node:fs';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { Page } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.js';
import type { Scripts, Weights } from '../scripts/website/budget.js';
import { largestPaint, tapOn, watchForKeys, type Tap } from './paint/probes';
import { start } from './server-process';

/** Lighthouse's mobile profile. */
const line = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const tapLatencyMs = 300;
/** None of them is in the word. */
const tappedLetters = ['a', 'z', 'b', 'y', 'd'];

interface Conditions {
  /** Browsers take Brotli only over HTTPS and from localhost. */
  encoding?: string;
  processorSlowdown?: number;
  latency?: number;
  /** Patterns of addresses. */
  blocked?: string[];
}

const columns: Record<string, Conditions> = {
  Brotli: {},
  gzip: { encoding: 'gzip' },
  'baseline: uncompressed': { encoding: 'identity' },
  'Brotli, processor not slowed': { processorSlowdown: 1 },
};

interface Screen {
  path: string;
  /** A selector of something that only the finished screen has. */
  ready: string;
  session?: Session;
}

interface Visit {
  ms: number;
  bytes: number;
}

const [, , count = 5, only] = process.argv;
const visits = Number(count);
if (!Number.isInteger(visits) || visits < 1) throw new Error('Give the number of visits, as in 5.');
const isWanted = (part: string): boolean => only === undefined || only === part;

const server = await start(['dist/cli.js', 'serve']);
const browser = await launchChromium();

/** Opens a screen with an empty cache, and takes a reading once it is finished. */
async function visit<Reading>(
  { path, ready, session }: Screen,
  { encoding = 'br', processorSlowdown = 4, latency = line.latency, blocked = [] }: Conditions,
  read: (page: Page, bytes: number) => Promise<Reading>,
): Promise<Reading> {
  const stored = { name: 'reverse-hangman:session', value: JSON.stringify(session ?? null) };
  const context = await browser.newContext({
    ...phone,
    extraHTTPHeaders: { 'Accept-Encoding': encoding },
    storageState: {
      cookies: [],
      origins: [{ origin: new URL(server.url).origin, localStorage: [stored] }],
    },
  });
  await context.addInitScript(watchForKeys);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', (file) => (bytes += file.encodedDataLength));
  await devtools.send('Network.enable');
  await devtools.send('Network.setBlockedURLs', { urls: blocked });
  await devtools.send('Network.emulateNetworkConditions', { ...line, latency, offline: false });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: processorSlowdown });

  // Looking for an element would take the throttled processor from the page, so that comes last.
  await page.goto(server.url + path, { waitUntil: 'networkidle' });
  await page.locator(ready).first().waitFor();
  await page.evaluate('new Promise(requestAnimationFrame).then(() => document.fonts.ready)');
  const reading = await read(page, bytes);
  await context.close();
  return reading;
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
const seconds = (ms = NaN): string => (ms / 1000).toFixed(2);

/** `moment` is an expression for the milliseconds since the visit began. */
async function measure(screen: Screen, conditions: Conditions, moment: string): Promise<string> {
  const read = async (page: Page, bytes: number): Promise<Visit> => ({
    ms: await page.evaluate<number>(moment),
    bytes,
  });
  const results: Visit[] = [];
  while (results.length < visits) results.push(await visit(screen, conditions, read));
  results.sort((a, b) => a.ms - b.ms);
  const median = results[Math.floor(visits / 2)];
  const range = `${seconds(results[0]?.ms)}–${seconds(results.at(-1)?.ms)}`;
  return `${seconds(median?.ms)} s (${range}), ${kilobytes(median?.bytes ?? NaN)}`;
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
const challenge = await api('POST /challenges', {
  body: { kind: 'reverse-hangman', words: [{ word: 'clock' }] },
});

const keys = 'role=button[name="Z"]';
const home: Screen = { path: '', ready: 'role=heading[level=1]' };
const link: Screen = { path: `c/${challenge.code}`, ready: keys };
const screens: Record<string, Screen> = {
  home,
  'a room link': { path: `rooms/${room.code}`, ready: 'main form' },
  'a round': { path: `games/${game.id}`, ready: keys, session },
};

console.log(`Chromium ${browser.version()}. Median (range) of ${visits} visits.`);

if (isWanted('paint')) {
  const paints: Record<string, Record<string, string>> = {};
  for (const [name, screen] of Object.entries(screens)) {
    for (const [column, conditions] of Object.entries(columns))
      (paints[name] ??= {})[column] = await measure(screen, conditions, largestPaint);
  }
  paints['baseline: home, rendered by React alone'] = {
    Brotli: await measure(home, { blocked: ['*/assets/home-*.html'] }, largestPaint),
  };
  console.log('The largest paint');
  console.table(paints);
}

if (isWanted('link')) {
  const playable = (conditions: Conditions): Promise<string> =>
    measure(link, conditions, 'window.keysReady');
  console.log("From a challenge's link until a newcomer's keys are painted and take a tap");
  console.table({
    Brotli: await playable({}),
    gzip: await playable({ encoding: 'gzip' }),
    'baseline: Brotli, no head start': await playable({ blocked: ['*/assets/head-start-*'] }),
  });
}

if (isWanted('tap')) {
  const taps: Tap[] = [];
  for (let done = 0; done < visits; done++) {
    await visit(link, { latency: tapLatencyMs }, async (page) => {
      for (const letter of tappedLetters) taps.push(await tapOn(page, letter));
    });
  }
  const summary = (part: keyof Tap): string => {
    const times = taps.map((tap) => Math.round(tap[part])).sort((a, b) => a - b);
    return `${times[Math.floor(times.length / 2)]} ms (${times[0]}–${times.at(-1)})`;
  };
  console.log(`From each of ${taps.length} taps, with ${tapLatencyMs} ms to the server, until`);
  console.table({
    'the key lights up': summary('litMs'),
    "baseline: the server's answer shows": summary('answeredMs'),
  });
}

await browser.close();
await server.stop();

const total = (weights: Weights): number => Object.values(weights).reduce((a, b) => a + b, 0);
const scripts = JSON.parse(readFileSync('dist/website/pages/scripts.json', 'utf8')) as Scripts;
console.log(`Gzipped JavaScript. Home needs ${kilobytes(total(scripts.home))}.`);
console.table(
  Object.entries(scripts.games).map(([name, files]) => ({
    game: name,
    'its screen': kilobytes(total(files)),
    'with home': kilobytes(total(scripts.home) + total(files)),
  })),
);
