import { limits } from '@reverse-hangman/shared/limits';
import type { Page } from 'playwright-core';
import { clock, guest, lobby, named, serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit, visitAs } from './testing/browser';
import { expectFit, expectNoScrolling } from './testing/checks';
import { knock, link, region } from './testing/online';
import { button, listens, press, sees, seesHeading, yourKeyboard } from './testing/player';

const server = await serveHere();

/** Each word has as many blanks as no other, and none has an x, a q or a z. */
const words = ['moon', 'tiger', 'rabbit'];

async function openWord(screen: Page, number: number) {
  await seesHeading(screen, `Word ${number} of 3`);
  const blanks = await screen.getByRole('img', { name: /^The word:/ }).getAttribute('aria-label');
  return words.find((word) => word.length === blanks.match(/blank/g).length);
}

/** Hangman takes one letter at a time, so each waits for the one before to be marked. */
async function guess(page: Page, letters: string) {
  for (const letter of new Set(letters)) {
    await listens(yourKeyboard(page));
    await page.keyboard.type(letter);
    await button(page, letter.toUpperCase()).waitFor({ state: 'detached' });
  }
}

async function giveUp(page: Page) {
  await press(button(page, /^(Resign|Give up)$/));
  await press(button(page, /^Yes/));
}

const lane = (screen: Page, name: string, status: string | RegExp) =>
  screen.getByRole('listitem').filter({ hasText: name }).getByText(status).waitFor();

test('a party with a big screen, five phones, a latecomer, a reload and a host who drops out', async () => {
  const teacher = await guest(server.url, 'Ann');
  const { body: list } = await teacher.post('/dictionaries?language=en', words.join('\n'));
  const ann = await visitAs(teacher, `/lists/${list.id}`, screens.phone);
  await press(link(ann, 'Play at a party'));
  await press(button(ann, 'Open the party'));
  await sees(ann, 'A party needs at least two players.');
  const roomUrl = ann.url();

  const screen = await visit(`${roomUrl}/screen`);
  async function join(name: string) {
    const page = await visit(roomUrl, screens.phone);
    await knock(page, name);
    await sees(page, 'You are in!');
    return page;
  }
  const [bob, cy, di] = [await join('Bob'), await join('Cy'), await join('Di')];
  await seesHeading(screen, '4 players are in');
  await expectFit(screen);
  await press(button(ann, 'Begin'));

  const first = await openWord(screen, 1);
  await guess(bob, first);
  await seesHeading(bob, 'You made it!');
  await giveUp(di);
  await seesHeading(di, 'Not this time');
  await guess(cy, 'x');
  await cy.reload();
  await button(cy, /^X, /).waitFor();
  await expectNoScrolling(cy);
  await di.reload();
  await seesHeading(di, 'Not this time');
  const eve = await join('Eve');
  await sees(eve, 'You play from the next word.');
  await lane(screen, 'Bob', 'made it');
  await lane(screen, 'Eve', 'plays from the next word');
  for (const page of [screen, ann]) await expectFit(page);
  for (const page of [screen, bob, di, eve]) expect(await page.content()).not.toContain(first);

  // The second half of a double tap must not skip the word that the first has shown.
  await button(ann, 'Show the word').dblclick();
  for (const page of [screen, di, eve]) await page.getByRole('term').getByText(first).waitFor();
  await seesHeading(bob, '+6 points');
  await sees(bob, 'You are in place 1 of');
  await region(screen, 'Guessed most')
    .getByRole('img', { name: /^X, not in the word/ })
    .waitFor();
  for (const page of [screen, bob]) await expectFit(page);
  await press(button(ann, 'Next word'));

  const second = await openWord(screen, 2);
  await ann.goto('about:blank');
  await sees(screen, `${named('Ann')}, the host, is away.`);
  await guess(eve, `x${second}`);
  for (const page of [bob, cy, di]) await giveUp(page);
  await seesHeading(eve, '+5 points');
  await sees(eve, 'The party goes on by itself.');

  const third = await openWord(screen, 3);
  await ann.goto(roomUrl);
  await guess(cy, `xq${third}`);
  await seesHeading(cy, 'You made it!');
  await press(button(ann, 'Show the word'));
  await press(button(ann, 'To the podium'));

  for (const page of [screen, eve]) await seesHeading(page, `${named('Bob')} wins!`);
  const steps = screen.getByRole('list', { name: 'The podium' }).getByRole('listitem');
  expect(await steps.allTextContents()).toEqual([
    expect.stringMatching(/Bob.*6 points/),
    expect.stringMatching(/Eve.*5 points/),
    expect.stringMatching(/Cy.*4 points/),
  ]);
  await sees(eve, 'You are in place 2 of 5, with 5 points.');
  for (const page of [screen, ann]) await expectFit(page);
}, 180_000);

const germanPhone = { ...screens.phone, locale: 'de' };

test("Reverse Hangman with the longest clue fits a host's phone, and a sweep is told", async () => {
  const party = { source: 'players' };
  const { players, path, code } = await lobby(server.url, ['Ann', 'Bob', 'Cy'], {
    settings: {},
    party,
  });
  const [ann, bob] = players;
  await ann.send('patch', `/rooms/${code}`, { hostId: bob.id }).expect(200);
  const page = await visitAs(bob, path, germanPhone);
  const { challengeCode } = (await bob.post(`/rooms/${code}/start`).expect(200)).body;
  const clue = 'It hangs on a wall. '.repeat(20).slice(0, limits.clueLength);
  await ann.post(`/challenges/${challengeCode}/words`, { word: 'clock', clue }).expect(200);

  await listens(page.getByRole('note'));
  await expectNoScrolling(page);
  await page.keyboard.type(clock.goalHurt);
  const bank = button(page, /^Kassieren/);
  await bank.waitFor();
  await expectNoScrolling(page);
  await press(bank);
  await seesHeading(page, 'Geschafft!');
});

test("a Hashi board fits a host's phone", async () => {
  const party = { source: 'dictionary', count: 1 };
  const settings = { width: 7, height: 7, difficulty: 'easy' };
  const { players, path } = await lobby(server.url, ['Ann', 'Bob'], {
    kind: 'hashi',
    settings,
    party,
  });
  const page = await visitAs(players[0], path, germanPhone);
  await press(button(page, 'Los geht’s'));
  await page.locator('[data-island]').first().waitFor();
  await expectNoScrolling(page);
  await press(button(page, 'Beenden'));
  await seesHeading(page, 'Diesmal keine Punkte');
});
