import type { Page } from 'playwright-core';
import { serveHere } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectFit } from './testing/checks';
import { button, press, sees, seesHeading, settled } from './testing/player';

const server = await serveHere();

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** A card, or a key that has not been used. */
const someMove = (page: Page) =>
  page
    .getByRole('button', { name: /^(Bank .*|[A-Z])$/ })
    .and(page.locator(':not([aria-disabled=true])'))
    .last();

const nextVerdict = async (page: Page) => (await page.waitForResponse(/\/answer$/)).json();

async function ready(page: Page) {
  await someMove(page).waitFor();
  await settled(page);
}

test('a newcomer on a phone solves puzzles through a lost network, and then runs a rush', async () => {
  expectFailedRequests(/net::ERR_|status of 404/);
  const page = await visit(server.url, screens.phone);
  await press(link(page, 'Puzzles'));
  await ready(page);
  await sees(page, 'Think of the everyday words that fit.');
  await expectFit(page);

  await page.context().setOffline(true);
  await press(someMove(page));
  await sees(page, 'Your move will be sent as soon as it can be.');
  const judging = nextVerdict(page);
  await page.context().setOffline(false);
  const { correct, words, rating } = await judging;
  await sees(page, correct ? 'Right!' : 'Wrong. The answer was');
  const fitting = page.getByRole('list', { name: /everyday words? fits?/ });
  expect((await fitting.innerText()).trim().split(/\s+/)).toEqual(words);
  await sees(page, `Your puzzle rating ${rating}`);
  await expectFit(page);

  await page.reload();
  await fitting.waitFor();
  await settled(page);
  await page.keyboard.press('Enter');
  await ready(page);

  await press(button(page, 'Reverse Hangman · English'));
  await press(page.getByRole('radio', { name: 'Ghost' }));
  await press(page.getByRole('radio', { name: 'German' }));
  await press(button(page, 'Done'));
  await button(page, 'Ä').waitFor();
  await ready(page);
  // The last key lies where the way on will be.
  await someMove(page).dblclick({ delay: 60 });
  await fitting.waitFor();
  await sees(page, 'Forms that the dictionary lacks do not count.');
  await expectFit(page);
  expect(await button(page, 'Next puzzle').isVisible()).toBe(true);

  await press(link(page, 'Rush'));
  await press(button(page, 'Start the clock'));
  await page.getByRole('timer').waitFor();
  for (let rush = { status: 'playing', strikes: 0 }; rush.status === 'playing';) {
    await page.getByRole('img', { name: `Strikes: ${rush.strikes} of 3` }).waitFor();
    await ready(page);
    if (rush.strikes === 1) await expectFit(page);
    [{ rush }] = await Promise.all([nextVerdict(page), press(button(page, 'X'))]);
  }
  await seesHeading(page, 'The rush is over');
  await expectFit(page);
  await press(page.getByRole('listitem').getByRole('link').first());
  await sees(page, 'Wrong. The answer was');
  await sees(page, 'Missed: 1 of 3');
});
