import { guesses, guest, recorded, serveHere, word } from '../../frontend/src/testing/set-up';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible, expectFit, expectNoScrolling } from './testing/checks';
import { field, link, region } from './testing/online';
import {
  button,
  guess,
  listens,
  press,
  recordMoves,
  sees,
  seesHeading,
  seesKey,
  submitWord,
  turnTo,
  wordField,
  yourKeyboard,
} from './testing/player';

const server = await serveHere();

const picture = (page, name) => page.getByRole('img', { name });
const wordOn = (page) => picture(page, /^The word/).getAttribute('aria-label');
const hears = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();
const openOptions = (page) => press(page.getByText(/^Options:/));
const toggle = (page, name) => page.getByRole('switch', { name });

test('a game alone goes through the nine boxes and two reloads to its end', async () => {
  const ann = await guest(server.url, 'Ann');
  const list = await ann.post('/dictionaries?language=en').type('text').send('blacksmith');
  const page = await visitAs(ann, '/hangman', screens.phone);
  await page.evaluate(
    (choice) => localStorage.setItem('reverse-hangman:dictionary', JSON.stringify(choice)),
    { id: list.body.id, language: 'en' },
  );
  await openOptions(page);
  await field(page, 'Lives').fill('9');
  await page.reload();
  await sees(page, 'Options: Any word, 9 lives, power-ups');
  await openOptions(page);
  await expectAccessible(page);
  await press(button(page, 'Guess a word'));

  await sees(page, 'Fill the starred blank');
  await guess(page, 'z');
  await hears(page, 'Z is not in the word. Lives: 8 of 9.');
  await expectFit(page);
  const id = page.url().split('/').at(-1);
  const { superBlank } = (await ann.game(id)).view;
  expect((await wordOn(page)).split(/[:,] /).indexOf('super blank')).toBe(superBlank + 1);
  await guess(page, 'blacksmith'[superBlank]);
  await sees(page, 'Pick one of the nine boxes.');
  await page.reload();
  await button(page, 'Box 9').waitFor();
  await expectNoScrolling(page);
  await page.keyboard.press('5');

  await button(page, 'Go on').waitFor();
  await page.reload();
  await button(page, /^Box 5, picked/).waitFor();
  const { opened, guessed } = (await ann.game(id)).view;
  const labels = await page
    .getByRole('button', { name: /^Box/ })
    .evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
  expect(labels.map((label) => label.endsWith('empty'))).toEqual(
    opened.contents.map((held) => held === null),
  );
  await expectFit(page);
  await press(button(page, 'Go on'));

  await listens(yourKeyboard(page));
  await page.keyboard.type(
    [...'blacksmith'].filter((letter) => !guessed.includes(letter)).join(''),
  );
  await seesHeading(page, 'Solved');
  await expectNoScrolling(page);
  await press(button(page, 'Play again'));
  await picture(page, 'Lives: 9 of 9').waitFor();
  expect(await wordOn(page)).toContain('super blank');
});

test("a friend's phrase is typed unseen, and what is no guess costs nothing", async () => {
  const page = await visit(`${server.url}/hangman`, screens.phone);
  await openOptions(page);
  await field(page, 'Lives').fill('2');
  await press(toggle(page, /^Power-ups/));
  await press(button(page, /on this device$/));
  await submitWord(page, 'r2d2');
  await sees(page, 'Only letters of the English alphabet');
  expect(
    await wordField(page).evaluate((input) => getComputedStyle(input).webkitTextSecurity),
  ).toBe('disc');
  await submitWord(page, 'Ice-cream');
  expect(await wordOn(page)).toBe(
    'The word: blank, blank, blank, -, blank, blank, blank, blank, blank',
  );

  const moves = recordMoves(page);
  await guess(page, 'c');
  await seesKey(page, 'c', 'in the word');
  for (const [key, note] of [
    ['-', '“-” is not a letter.'],
    ['7', 'That is no letter.'],
    ['c', 'C has been used already.'],
  ]) {
    await page.keyboard.press(key);
    await sees(page, note);
  }
  await yourKeyboard(page).fill('xy');
  await sees(page, 'One letter at a time');
  expect(moves.map(({ letter }) => letter)).toEqual(['c']);

  await guess(page, 'xy');
  await seesHeading(page, 'Hanged');
  await sees(page, 'Player 2 ran out of lives. Player 1 wins!');
  expect(await page.locator('dfn').textContent()).toBe('ice-cream');
  await expectFit(page);
});

test('the villain talks, shows his thinking, and can be hurried to his end', async () => {
  const page = await visit(`${server.url}/villain`, {
    ...screens.phone,
    reducedMotion: 'no-preference',
  });
  await press(page.getByRole('radio', { name: /^Count Dreadful/ }));
  await openOptions(page);
  expect(await field(page, 'Mistakes').inputValue()).toBe('0.1');
  await field(page, 'Mistakes').fill('0');
  await expectAccessible(page);
  await press(button(page, 'Challenge him'));
  await submitWord(page, 'zxqjvk');

  await press(toggle(page, 'Show his thinking'));
  await region(page, 'His thinking')
    .getByText(/he had [\d,]+ words left/)
    .waitFor();
  await hears(page, /^[A-Z] is not in the word\. Lives: \d of 6\. \S/);
  await expectNoScrolling(page);
  const tried = () => page.locator('main [data-mark]').count();
  const before = await tried();
  await press(button(page, 'Next guess'));
  expect(await tried()).toBeGreaterThan(before);
  await press(button(page, 'Skip ahead'));
  await sees(page, 'Count Dreadful ran out of lives. You win!');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await hears(page, await page.locator('main p[aria-hidden]:not([role])').textContent());
  await expectFit(page);
  await press(link(page, 'Watch the replay'));
  await field(page, 'Move').fill('2');
  await sees(page, /^Count Dreadful misses with [A-Z]\.$/);
  await region(page, 'His thinking').waitFor();
  await expectNoScrolling(page);
});

test('a long saying wraps between its words, and is replayed', async () => {
  const saying = "don't count your chickens before they hatch";
  const ann = await guest(server.url, 'Ann');
  const start = await ann.start({ kind: 'hangman', settings: { lives: 12 } });
  const game = await ann.play(start, word(saying), guesses('ozdntcuyrhikesbf'));
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  await yourKeyboard(page).waitFor();
  expect(
    await picture(page, /^The word/)
      .locator('div')
      .allTextContents(),
  ).toEqual(["DON'T COUNT YOUR", 'CHICKENS BEFORE', 'THEY HTCH']);
  await expectNoScrolling(page);

  await recorded(ann, await ann.play(game, guesses('a')));
  await page.goto(`${page.url()}/replay`);
  for (const [move, sentence] of [
    [1, 'Player 1 locks in a word.'],
    [3, 'Player 2 misses with Z.'],
    [18, 'Player 2 finds A. Player 2 found the word!'],
  ]) {
    await field(page, 'Move').fill(String(move));
    await sees(page, sentence);
    await expectNoScrolling(page);
  }

  await turnTo(page, '/hangman/rules');
  await seesHeading(page, 'The nine boxes');
});

test('the whole word is typed without guessing a letter, and a wrong one costs a life', async () => {
  const ann = await guest(server.url, 'Ann');
  const list = await ann.post('/dictionaries?language=en').type('text').send('ice cream');
  const settings = { dictionary: list.body.id };
  const game = await ann.start({ kind: 'hangman', opponent: 'none', settings });
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  const moves = recordMoves(page);
  async function type(text) {
    await press(button(page, 'Guess the word'));
    await page.keyboard.type(text);
  }

  await type('ice cubez');
  await press(button(page, 'Delete the last letter'));
  await press(button(page, 'S'));
  await expectFit(page);
  await press(button(page, 'Guess'));
  await hears(page, '“ice cubes” is not the word. Lives: 5 of 6.');
  await expectFit(page);

  await type('Icecubes\n');
  await sees(page, 'You have tried that word already.');
  await page.keyboard.press('Escape');
  await type('icecream\n');
  await seesHeading(page, 'Solved');
  expect(moves.map(({ type, word }) => `${type} ${word}`)).toEqual([
    'solve ice cubes',
    'solve icecream',
  ]);

  await recorded(ann, game);
  await turnTo(page, `/games/${game.id}/replay`);
  await listens(page.getByRole('slider'));
  await page.getByRole('slider').fill('2');
  await sees(page, 'You try a whole word, and it is wrong.');
});
