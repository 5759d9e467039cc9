import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** The two themes differ in colour alone, so the rules that are blind to it run once. */
const rulesByTheme = {
  dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
  light: { rules: { 'target-size': { enabled: true } } },
};

export async function expectNoScrolling(page: Page) {
  const size = await page.evaluate(async () => {
    await document.fonts.ready;
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  expect(size).toEqual(page.viewportSize());
}

/** For a page that scrolls: this much of it shows at once. */
export async function expectInFirstScreen(target: Locator) {
  const bottom = await target.evaluate(async (element) => {
    await document.fonts.ready;
    return element.getBoundingClientRect().bottom + scrollY;
  });
  expect(bottom).toBeLessThan(target.page().viewportSize().height);
}

/** axe does not judge the contrast of text over a gradient, however faint, or over empty layers. */
function wipeSmudges() {
  document.documentElement.style.setProperty('--smudges', 'none');
  for (const element of document.querySelectorAll<HTMLElement>('*')) {
    if (getComputedStyle(element).backgroundImage === 'none, none') {
      element.style.backgroundImage = 'none';
    }
  }
}

/** Runs axe on what is on the screen, as a whiteboard and as a chalkboard. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axeSource);
  await page.evaluate(wipeSmudges);

  for (const [colorScheme, rules] of Object.entries(rulesByTheme)) {
    await page.emulateMedia({ colorScheme });
    // A script hears of the change only with the next frame.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const violations = await page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      { resultTypes: ['violations'], ...rules },
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => ({ colorScheme, id, html, failureSummary })),
    );
    expect(found).toEqual([]);
  }
}

export async function expectFit(page: Page) {
  await expectNoScrolling(page);
  await expectAccessible(page);
}
