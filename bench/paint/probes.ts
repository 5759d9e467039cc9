// What the benchmark runs inside a page. Times are the page's own, in milliseconds.
import type { Page } from 'playwright-core';

export const largestPaint = `new Promise((resolve) =>
  new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
    .observe({ type: 'largest-contentful-paint', buffered: true }))`;

/** A function that gives the time of the first frame in which something matches a selector. */
const whenPainted = `(selector) => new Promise((resolve) => {
  const changes = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    changes.disconnect();
    // What is posted in a frame's callback runs once that frame has been drawn.
    requestAnimationFrame(() =>
      scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }));
  });
  changes.observe(document, { subtree: true, childList: true, attributes: true });
})`;

const readyKey = '[data-settling=false] [data-letter][aria-disabled=false]';

export const watchForKeys = `window.keysReady = (${whenPainted})('${readyKey}')`;

/** Both count from the lifting of the finger. */
export interface Tap {
  litMs: number;
  answeredMs: number;
}

/** Lets the drawing come to rest, as a player who thinks about the next letter does. */
const pauseMs = 1000;

export async function tapOn(page: Page, letter: string): Promise<Tap> {
  const key = `[data-letter=${letter}]`;
  await page.waitForTimeout(pauseMs);
  await page.evaluate(`void (window.tap = Promise.all([
    new Promise((resolve) => addEventListener('pointerup', (event) => resolve(event.timeStamp))),
    (${whenPainted})('${key}[data-lit=true]'),
    (${whenPainted})('${key}[data-used=true]'),
  ]))`);
  // A locator's tap would run its own checks on the page's throttled processor.
  const box = await page.locator(key).boundingBox();
  if (!box) throw new Error(`There is no key for ${letter}.`);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(pauseMs);
  const [lifted, lit, answered] = await page.evaluate<[number, number, number]>('window.tap');
  return { litMs: lit - lifted, answeredMs: answered - lifted };
}
