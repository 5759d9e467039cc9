import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';

export const screens = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

const classroomHost = 'classroom.test';

/** The site as another device reaches it: a browser trusts loopback, but no name over plain HTTP. */
export const overPlainHttp = (url: string) => url.replace(new URL(url).hostname, classroomHost);

function findChromium() {
  // The headless shell opens a page for a third of the work that the whole browser needs.
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!path) throw new Error('These tests need chromium on PATH, or its path in CHROMIUM_PATH.');
  return path;
}

let browser: Browser;
let complaints: string[];
let expected: RegExp[];

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1`,
      // Emulating a graphics card, and optimising scripts that live for seconds, only cost time.
      '--disable-gpu',
      '--disable-software-rasterizer',
      '--js-flags=--max-opt=1',
    ],
  });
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

/** Chromium itself logs each failed request, so a test that provokes one names it. */
export const expectFailedRequests = (pattern: RegExp) => expected.push(pattern);

/** Opens a page for a new visitor, with storage of their own. */
export async function visit(
  url: string,
  options: BrowserContextOptions = screens.desktop,
): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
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
