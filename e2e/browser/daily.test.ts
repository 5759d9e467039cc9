import type { Page } from 'playwright-core';
import { account, serveHere } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { link, region } from './testing/online';
import { button, playOutRound, press, sees, seesHeading } from './testing/player';

const server = await serveHere();

const today = async () => (await (await fetch(`${server.url}/api/v1/daily`)).json()).items[0];
const written = (date: string) =>
  new Date(date).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });

async function giveUp(page: Page) {
  await press(button(page, 'Resign'));
  await press(button(page, 'Yes, resign'));
  await sees(page, 'You gave this try up');
}

test('two ends of the earth get the same word and one try each', async () => {
  expectFailedRequests(/status of 40[34]/);
  const date = written((await today()).date);
  const east = await visit(server.url, {
    ...screens.phone,
    timezoneId: 'Pacific/Kiritimati',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await sees(east, "Play today's word");
  await press(link(east, /^Daily word/));
  await sees(east, date);
  await expectAccessible(east);
  expect(await east.evaluate(() => localStorage['reverse-hangman:session'])).toBeUndefined();

  await press(button(east, "Play today's word"));
  await sees(east, 'Pick a letter that is not in the word.');
  const game = east.url();
  await east.goto(`${server.url}/daily`);
  await east.waitForURL(game);
  await sees(east, date);
  expect(await button(east, 'Hint').or(east.getByText('Computer')).count()).toBe(0);
  await playOutRound(east, 'eaiornstlucdpmhgbyfwkvjxqz');
  const word = await east.getByRole('term').textContent();
  const outcome = await east.getByRole('heading', { level: 2 }).textContent();
  await press(button(east, 'See the result'));

  await east.getByRole('row', { name: new RegExp(`^${outcome} \\d+ points? 1 you$`) }).waitFor();
  await press(button(east, 'Share my result'));
  await sees(east, 'Copied!');
  expect((await east.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    `Reverse Hangman, ${date}`,
    expect.stringMatching(/^\p{Emoji}{6}$/u),
    expect.stringMatching(new RegExp(`^${outcome}, \\d+ points?$`)),
    'Streak: 1 day',
    `${server.url}/daily?dictionary=en`,
  ]);
  await expectAccessible(east);
  await press(link(east, "Coach's review"));
  await seesHeading(east, `You guessing “${word}”`);

  const west = await visit(game, { ...screens.desktop, timezoneId: 'Pacific/Pago_Pago' });
  await seesHeading(west, 'No peeking!');
  await press(link(west, "Play today's word"));
  await sees(west, date);
  await press(button(west, "Play today's word"));
  await giveUp(west);
  await west.goto(`${server.url}/daily`);
  await sees(west, 'No streak yet');
  expect(await west.getByText('starts one').count()).toBe(0);
  await sees(west, '1 player has finished it so far.');
  expect(await west.getByRole('term').textContent()).toBe(word);
  expect(await button(west, /^(Play|Share)/).count()).toBe(0);
});

test('an open page moves on at the end of the day, whatever its own clock says', async () => {
  const challenge = await today();
  const page = await visit(server.url);
  await page.clock.install({ time: '2001-01-01' });
  const yesterday = { ...challenge, date: '2020-02-02', streak: null, results: null };
  await page.route('**/api/v1/daily', (route) =>
    route.fulfill({ json: { items: [{ ...yesterday, endsAt: new Date(Date.now() + 30_000) }] } }),
  );
  await page.goto(`${server.url}/daily`);
  await sees(page, 'February 2, 2020');
  await sees(page, 'Your streak cannot be looked up just now.');
  await sees(page, /^Next word in 0 min \d+ s$/);

  await page.unrouteAll();
  await page.clock.fastForward(31_000);
  await sees(page, written(challenge.date));
});

test('a player switches language, plays a past day, and sees their friends', async () => {
  const [ann, bob] = [await account(server.url, 'Ann'), await account(server.url, 'Bob')];
  await ann.send('put', `/friends/${bob.id}`);
  await bob.send('put', `/friends/${ann.id}`);
  const { last } = (await ann.get('/daily/reverse-hangman/archive')).body;

  const page = await visitAs(ann, '/daily', screens.phone);
  await page.getByLabel('Language of the word').selectOption('de');
  await sees(page, 'One word in German');
  await page.goto(`${server.url}/daily`);
  await sees(page, 'One word in German');
  await region(page, 'Among friends').getByRole('row', { name: 'Bob Not played yet' }).waitFor();
  await expectAccessible(page);

  await press(link(page, 'Past words'));
  await link(page, `${written(last)}: Not played yet`).waitFor();
  await expectAccessible(page);
  await press(link(page, `${written(last)}: Not played yet`));
  await press(button(page, "Play this day's word"));
  await button(page, 'Ä').waitFor();
  await giveUp(page);
  await sees(page, 'Played from the archive');
  await page.getByRole('row', { name: 'Ann Gave up played later' }).waitFor();
  await press(link(page, 'Past words'));
  await link(page, `${written(last)}: given up`).waitFor();

  await page.goto(`${server.url}/daily/archive/${(await today()).date}`);
  await sees(page, /^The archive goes from/);
});
