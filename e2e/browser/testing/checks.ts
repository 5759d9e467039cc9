import axe from 'axe-core';
import type { Page } from 'playwright-core';

export async function expectNoScrolling(page: Page) {
  const size = await page.evaluate(async () => {
    await document.fonts.ready;
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { width: scrollWidth, height: scrollHeight };
  });
  expect(size).toEqual(page.viewportSize());
}

/** Runs axe on what is on the screen, as a whiteboard and as a chalkboard. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  // axe does not judge the contrast of text over a gradient, however faint that is.
  await page.evaluate(() => document.documentElement.style.setProperty('--smudges', 'none'));

  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => ({ colorScheme, id, html, failureSummary })),
    );
    expect(found).toEqual([]);
  }
}
