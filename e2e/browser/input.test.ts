import { clock, guesses, serveHere, word } from '../../frontend/src/testing/set-up';
import { visit } from './testing/browser';
import {
  button,
  guess,
  key,
  listens,
  openMatch,
  press,
  recordMoves,
  sees,
  seesHeading,
  seesKey,
  settled,
  startMatch,
  wordField,
  yourKeyboard,
} from './testing/player';

const server = await serveHere();

async function startGuessing() {
  const page = await openMatch(server.url, [word('clock')]);
  await listens(yourKeyboard(page));
  await settled(page);
  return { page, moves: recordMoves(page) };
}

/** Makes the last of these guesses on the page, and the others before it is opened. */
async function guessUpTo(letters) {
  const page = await openMatch(server.url, [word('clock'), ...guesses(letters.slice(0, -1))]);
  await guess(page, letters.at(-1));
  return page;
}

const lettersOf = (moves) => moves.map(({ letter }) => letter).join('');

test('a word is masked while it is typed, and its terms show at once', async () => {
  const page = await visit(server.url);
  await startMatch(page, 'friend');
  const masking = () =>
    wordField(page).evaluate((input) => getComputedStyle(input).webkitTextSecurity);
  await page.keyboard.type('penguin');
  await sees(page, "That's a word.");
  expect(await page.getByRole('listitem').allTextContents()).toEqual([
    '6 different letters',
    '4 lives',
    '15 letters to the goal',
  ]);
  expect(await masking()).toBe('disc');
  await press(button(page, 'Show the word'));
  expect(await masking()).toBe('none');
});

test('a double click makes one move and shows no error', async () => {
  const { page, moves } = await startGuessing();
  await key(page, 'z').dblclick();
  await guess(page, 'q');
  await seesKey(page, 'q');
  expect(lettersOf(moves)).toBe('zq');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test("a slow double click does not make the other player's choice", async () => {
  const page = await guessUpTo(clock.tiebreak);
  await press(button(page, 'Rock'));
  await sees(page, 'Player 2, choose');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(button(page, 'Paper'));
  await seesHeading(page, 'Sweep');
  await sees(page, 'Player 2: Paper');
});

test('shortcuts, digits and repeated letters make no guess', async () => {
  const { page, moves } = await startGuessing();
  for (const keys of ['Control+r', 'Meta+l', 'Alt+d', '7', '-', 'Shift+Z', 'z', 'q']) {
    await page.keyboard.press(keys);
  }
  await seesKey(page, 'q');
  await page.keyboard.press('z');
  await sees(page, 'Z has been used already.');
  expect(lettersOf(moves)).toBe('zq');
});

test('letters arrive from a dead key, and from a keyboard that reports no keys', async () => {
  const { page, moves } = await startGuessing();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  await input.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText('é');
  await seesKey(page, 'e');

  await press(yourKeyboard(page));
  await page.keyboard.insertText('Q');
  await seesKey(page, 'q');
  expect(lettersOf(moves)).toBe('eq');
});

test('the decision and the end of a round can be reached by keyboard alone', async () => {
  const page = await guessUpTo(clock.goalUnhurt);
  await button(page, /^Bank/).waitFor();
  await settled(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await button(page, 'Next round').and(page.locator(':focus')).waitFor();
  await settled(page);
  await page.keyboard.press('Enter');
  await wordField(page).waitFor();
  expect(await page.title()).toBe('Round 2 of 4 · Reverse Hangman');
});
