import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** @returns {string} */
function findChromium() {
  // The headless shell opens a page for a third of the work that the whole browser needs.
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!path) throw new Error('This needs chromium on PATH, or its path in CHROMIUM_PATH.');
  return path;
}

/**
 * Starts this machine's Chromium, with no traffic of its own.
 * @param {string[]} [args]
 * @returns {Promise<import('playwright-core').Browser>}
 */
export const launchChromium = (args = []) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-gpu',
      ...args,
    ],
  });
