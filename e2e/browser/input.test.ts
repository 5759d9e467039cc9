import { startServer } from '../testing/processes';
import { expectFailedRequests, visit } from './testing/browser';
import {
  button,
  clock,
  guess,
  key,
  playRound,
  press,
  recordMoves,
  sees,
  seesHeading,
  seesKey,
  settled,
  startMatch,
  submitWord,
  wordField,
  yourKeyboard,
} from './testing/player';

let server;
let page;
beforeAll(async () => {
  server = await startServer();
});
beforeEach(async () => {
  page = await visit(server.url);
  await startMatch(page, 'friend');
});

async function startGuessing() {
  await playRound(page, 'clock');
  return recordMoves(page);
}

const lettersOf = (moves) => moves.map(({ letter }) => letter).join('');

test('a refused word is told why, and the round does not start', async () => {
  expectFailedRequests(/status of 422/);
  for (const [word, reason] of [
    ['noon', 'Too few different letters'],
    ['background', 'Too many different letters'],
    ['cl0ck', 'Only letters'],
    ['qzxvj', 'not in the dictionary'],
  ]) {
    await submitWord(page, word);
    await sees(page, reason);
    expect(await wordField(page).getAttribute('aria-invalid')).toBe('true');
  }
  await playRound(page, 'clock', 'z');
  await seesKey(page, 'z');
});

test('a word is masked while it is typed, and its terms show at once', async () => {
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
  const moves = await startGuessing();
  await key(page, 'z').dblclick();
  await guess(page, 'q');
  await seesKey(page, 'q');
  expect(lettersOf(moves)).toBe('zq');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test("a slow double click does not make the other player's choice", async () => {
  await playRound(page, 'clock', clock.tiebreak);
  await press(button(page, 'Rock'));
  await sees(page, 'Player 2, choose');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(button(page, 'Paper'));
  await seesHeading(page, 'Sweep');
  await sees(page, 'Player 2: Paper');
});

test('shortcuts, digits and repeated letters make no guess', async () => {
  const moves = await startGuessing();
  for (const keys of ['Control+r', 'Meta+l', 'Alt+d', '7', '-', 'Shift+Z', 'z', 'q']) {
    await page.keyboard.press(keys);
  }
  await seesKey(page, 'q');
  await page.keyboard.press('z');
  await sees(page, 'Z has been used already.');
  expect(lettersOf(moves)).toBe('zq');
});

test('letters arrive from a dead key, and from a keyboard that reports no keys', async () => {
  const moves = await startGuessing();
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

test('letters typed past the goal are not played after it', async () => {
  const moves = await startGuessing();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/moves*', (route) => held.then(() => route.continue()));
  await guess(page, `${clock.goalUnhurt}clo`);
  release();

  await press(button(page, /^Continue/));
  await guess(page, 'x');
  await seesKey(page, 'x');
  expect(lettersOf(moves)).toBe(`${clock.goalUnhurt}x`);
});

test('a screen reader hears what each guess did', async () => {
  await startGuessing();
  const status = page.getByRole('status');
  await guess(page, 'z');
  await seesKey(page, 'z');
  expect(await status.textContent()).toBe('Z is safe. 18 to go');
  await guess(page, 'c');
  await seesKey(page, 'c', 'in the word');
  expect(await status.textContent()).toBe(
    'C is in the word. The word: C, blank, blank, C, blank. Lives: 2 of 3. 17 to go',
  );
  await guess(page, 'lo');
  await seesHeading(page, 'Hanged');
  expect(await status.textContent()).toBe('O is in the word. Hanged. The word: clock');
});

test('the decision and the end of a round can be reached by keyboard alone', async () => {
  await playRound(page, 'clock', clock.goalUnhurt);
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
