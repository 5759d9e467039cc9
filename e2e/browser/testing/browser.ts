import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { storageOf } from '../../../frontend/src/testing/set-up';

// In Jest's sandbox, Playwright would load again for each file, and run far slower.
const { launchChromium } = await importUnsandboxed(
  new URL('../../../scripts/chromium.js', import.meta.url).href,
);

export const screens = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

const classroomHost = 'classroom.test';

/** The site as another device reaches it: a browser trusts loopback, but no name over plain HTTP. */
export const overPlainHttp = (url: string) => url.replace(new URL(url).hostname, classroomHost);

let browser: Browser;
let complaints: string[];
let expected: RegExp[];

beforeAll(async () => {
  browser = await launchChromium([
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1`,
    // Emulating a graphics card, optimising scripts that live for seconds, and talk between
    // processes only cost time.
    '--disable-software-rasterizer',
    '--js-flags=--max-opt=1',
    '--in-process-gpu',
    '--enable-features=NetworkServiceInProcess2',
  ]);
});

afterAll(() => browser?.close());

beforeEach(() => {
  complaints = [];
  expected = [];
});

// Every test also shows that the console stays empty and that no request leaves the site.
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(complaints.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
});

/**
 * Chromium itself logs each failed request, so a test that provokes one names it. Every player's
 * page has a socket for notices, which fails along with the network.
 */
export const expectFailedRequests = (pattern: RegExp) =>
  expected.push(pattern, /WebSocket connection to .* failed: .*net::ERR_/);

const touchScreens = new WeakSet();

export const hasTouch = (page: Page) => touchScreens.has(page.context());

/** Playwright's own `storageState` opens a page more to do this. */
function fillStorage({ origin, entries }) {
  if (location.origin === origin && localStorage.length === 0) Object.assign(localStorage, entries);
}

/** Opens a page for a new visitor, with storage of their own. */
export async function visit(
  url: string,
  options: BrowserContextOptions = screens.desktop,
  entries?: Record<string, string>,
): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  if (options.hasTouch) touchScreens.add(context);
  if (entries) await context.addInitScript(fillStorage, { origin: new URL(url).origin, entries });
  context.setDefaultTimeout(20_000);
  context.on('console', (message) => complaints.push(message.text()));
  context.on('weberror', (error) => complaints.push(String(error.error())));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) complaints.push(request.url());
  });
  // Only the tests that ask for it pay for installing the service worker.
  if (options.serviceWorkers !== 'allow')
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Opens a page as a player who has so far used the API. */
export const visitAs = (player, path: string, screen?: BrowserContextOptions) =>
  visit(player.url + path, screen, storageOf(player));

export const fetchedFiles = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
