import { readFile } from 'node:fs/promises';
import {
  clock,
  guesses,
  guest,
  joinByApi,
  recorded,
  serveHere,
  word,
} from '../../frontend/src/testing/set-up';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, link, region } from './testing/online';
import { press, sees } from './testing/player';

let server, ann, match;

// In a public room Ann sweeps royally and Bob is hanged. On her own device she banks and is hanged.
beforeAll(async () => {
  server = await serveHere();
  ann = await guest(server.url, 'Ann');
  const room = { kind: 'reverse-hangman', visibility: 'public', settings: { rounds: 2 } };
  const { code } = (await ann.post('/rooms', room)).body;
  const bob = await joinByApi(server.url, code, 'Bob');
  match = { id: (await ann.post(`/rooms/${code}/start`)).body.gameId };
  await ann.play(match, word('planet'));
  await bob.play(match, guesses('eatn'), word('clock'));
  await ann.play(match, guesses(clock.goalUnhurt), { type: 'continue' }, guesses('xyz'));
  const local = await ann.play(
    await ann.start(),
    [word('clock'), ...guesses(clock.goalUnhurt), { type: 'bank' }],
    [word('clock'), ...guesses(clock.hanged)],
  );
  for (const game of [match, local]) await recorded(ann, game);
});

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const seesRow = (page, title, name) =>
  page.getByRole('table', { name: title }).getByRole('row', { name }).first().waitFor();
const openTable = (page, title) => press(region(page, title).getByText('Show as a table'));

test('each chart has its figures as a table, and links to the call that it made', async () => {
  const page = await visit(server.url, { viewport: { width: 320, height: 640 } });
  const calls = new Set();
  page.on('request', (request) => calls.add(request.url()));
  await page.goto(`${server.url}/statistics?period=7`);

  for (const [title, row] of [
    ['Games by day', /\d{4} 2 2$/],
    ['How rounds end', 'Hanged 2 50%'],
    ['First guesses', 'A 2 50%'],
    ['Guesses and hits', 'E 3 1 33%'],
    ['Most used words', 'planet 1 0'],
    ['Hardest words', 'clock 3 4.3'],
  ]) {
    await openTable(page, title);
    await seesRow(page, title, row);
    expect(calls).toContain(await link(page, `${title}: API call`).getAttribute('href'));
  }
  expect(await region(page, 'Games by day').getByRole('row').count()).toBe(1 + 7);
  expect(await region(page, 'Hardest words').getByText('planet').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await press(link(page, 'Download CSV'));
  expect(await readFile(await (await downloading).path(), 'utf8')).toContain(match.id);
});

test('the filters survive a reload, and my own figures and games can be downloaded', async () => {
  const page = await visitAs(ann, '/statistics');
  await press(radio(page, 'Me'));
  await page.waitForURL(/who=me/);
  expect(await page.evaluate(() => document.activeElement.type)).toBe('radio');
  await page.reload();
  await openTable(page, 'Most used words');
  await seesRow(page, 'Most used words', 'clock 2 1.5');
  await sees(page, 'A daily word or board is counted an hour after its day ends');
  await expectAccessible(page);

  async function download(name) {
    const downloading = page.waitForEvent('download');
    await press(page.getByRole('button', { name }));
    return readFile(await (await downloading).path(), 'utf8');
  }
  const { items } = JSON.parse(await download('Most used words: download JSON'));
  expect(items[0]).toMatchObject({ word: 'clock', count: 2 });
  expect(await download('Download CSV')).toContain(',local,');

  await press(radio(page, 'Pick dates'));
  await field(page, 'To').fill('2020-01-01');
  await sees(page, 'Nothing to count with these filters.');
  await field(page, 'From').fill('2020-02-01');
  await sees(page, 'This day is before the first.');
  await page.reload();
  expect(await field(page, 'To').inputValue()).toBe('2020-01-01');
  await expectAccessible(page);
});

test("a guest's record stands beside everybody's, with the letters of one language at a time", async () => {
  const page = await visitAs(ann, '/my-games', screens.phone);
  await press(link(page, 'My record'));
  for (const text of [
    '1 win',
    '2 games in all. 1 was played alone or on one device',
    'Points scored a round 4.3 From 3 rounds as guesser. Everybody: 3.3',
    'Points conceded a round 1 From 3 words as wordmaster.',
    'Favourite first letter A It opened 2 of 3 rounds.',
    'Dares to continue 50% In 1 of 2 choices',
    /clock ×2/,
  ])
    await sees(page, text);

  const german = await ann.start({ settings: { rounds: 2, dictionary: 'de' } });
  await ann.play(german, word('Garten'), guesses('ögart'));
  await recorded(ann, await ann.play(german, word('Garten'), guesses('ögart')));
  await page.reload();
  await sees(page, 'Favourite first letter A It opened 2 of 3 rounds.');
  await press(radio(page, 'German'));
  await sees(page, 'Favourite first letter Ö It opened 2 of 2 rounds. Everybody: Ö');
  await expectAccessible(page);
});
