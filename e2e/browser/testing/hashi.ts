import type { Bridge, Point } from '@reverse-hangman/shared/games/hashi/board';
import type { Page } from 'playwright-core';
import { solving } from '../../testing/hashi';

export const board = (page: Page) => page.getByRole('application', { name: /^Hashi board/ });

export const island = (page: Page, [x, y]: Point) =>
  page.getByRole('button', { name: `Row ${y + 1}, column ${x + 1}:` });

/** Gives a way to find a place of the board on the screen, for as long as the view stays put. */
export async function placesOn(page: Page) {
  const { a, e, f } = await board(page)
    .locator('svg')
    .evaluate(async (svg: SVGSVGElement) => {
      await document.fonts.ready;
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const matrix = svg.getScreenCTM();
      return { a: matrix.a, e: matrix.e, f: matrix.f };
    });
  return ([x, y]: Point) => ({ x: e + a * x, y: f + a * y });
}

/** Read off the islands, so that it works in any game that shows a board to play. */
export async function boardIdOn(page: Page) {
  const [, width, height] = /(\d+)×(\d+)/.exec(await board(page).getAttribute('aria-label'));
  const names = await board(page)
    .getByRole('button')
    .evaluateAll((islands) => islands.map((each) => each.getAttribute('aria-label')));
  const cells = Array(Number(width) * Number(height)).fill('a');
  for (const name of names) {
    const [row, column, n] = name.match(/\d+/g).map(Number);
    cells[(row - 1) * Number(width) + column - 1] = n;
  }
  return `${width}x${height}m2:${cells.join('')}`;
}

/** Clicks one island and then the other, once for each bridge. */
export async function build(page: Page, bridges: Bridge[]) {
  const place = await placesOn(page);
  for (const { from, to, count } of bridges) {
    for (const end of Array(count).fill([from, to]).flat()) {
      await page.mouse.click(place(end).x, place(end).y);
    }
  }
}

/** Solves the empty board that the page shows, or will show. */
export async function solveBoard(page: Page) {
  await build(page, solving(await boardIdOn(page)));
}

/** Real touch events, for what Playwright's own tap cannot do. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, points = []) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  const down = (...points) => touch('touchStart', points);
  const up = () => touch('touchEnd');
  return {
    down,
    up,
    tap: (point) => down(point).then(up),
    /** Takes a start and an end for each finger. */
    async drag(...paths) {
      await down(...paths.map(([from]) => from));
      await touch(
        'touchMove',
        paths.map(([, to]) => to),
      );
      await up();
    },
  };
}
