import { serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import {
  button,
  listens,
  openMatch,
  press,
  recordMoves,
  sees,
  startMatch,
  submitWord,
  yourKeyboard,
} from './testing/player';

const server = await serveHere();

/** A round on one device, with its word locked in. */
async function roundIn(dictionary, word, screen = screens.desktop) {
  const page = await openMatch(server.url, [], { screen, settings: { dictionary } });
  await submitWord(page, word);
  await listens(yourKeyboard(page));
  return page;
}

const seesMarked = (page, key, mark = 'in the word') => button(page, `${key}, ${mark}`).waitFor();

/** The blanks as the eye finds them, from the left. */
const blanksOf = (page) =>
  page
    .getByRole('img', { name: /^The word:/ })
    .evaluate((word) =>
      [...word.children]
        .sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
        .map((cell) => cell.innerText || '_'),
    );

test('schön is one word by a combining mark, and ö one letter by a dead key', async () => {
  const page = await roundIn('de', 'scho\u0308n');
  const moves = recordMoves(page);
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead' });
  await input.send('Input.imeSetComposition', { text: '¨', selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText('ö');
  await page.keyboard.insertText('a\u0308');
  await page.keyboard.insertText('ß');
  await seesMarked(page, 'ß', 'crossed out');
  expect(moves.map(({ letter }) => letter)).toEqual(['ö', 'ä', 'ß']);
  expect(await blanksOf(page)).toEqual(Array.from('___Ö_'));
});

test('Hebrew reveals a final form at the left end, and says why Q makes no guess', async () => {
  const page = await visit(server.url, screens.phone);
  await press(page.getByText('Match options'));
  await press(button(page, 'Words: English'));
  await button(page, /^Maltese Malti/).waitFor();
  await expectAccessible(page);
  await press(page.getByRole('dialog').getByRole('button', { name: 'Hebrew' }));
  await startMatch(page, 'friend');
  await submitWord(page, 'שלום');
  await listens(yourKeyboard(page));
  await page.keyboard.press('q');
  await sees(page, 'Q is not in this alphabet.');
  await press(button(page, 'מ'));
  await seesMarked(page, 'מ');
  expect(await blanksOf(page)).toEqual(['ם', '_', '_', '_']);
  const [first, last] = await Promise.all(['ק', 'פ'].map((key) => button(page, key).boundingBox()));
  expect(first.x).toBeLessThan(last.x);
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test.each([
  ['Arabic', 'ar', 'المستشفى', 'ش', 29],
  ['Georgian', 'ka', 'დედამიწა', 'დ', 33],
  ['Czech', 'cs', 'nejjednodušeji', 'Š', 41],
])('a round in %s fits a phone, with all of its keys', async (_, language, word, key, keys) => {
  const page = await roundIn(language, word, screens.phone);
  await press(button(page, key));
  await seesMarked(page, key);
  expect(await blanksOf(page)).toContain(key);
  expect(await page.getByRole('group', { name: 'Letters' }).getByRole('button').count()).toBe(keys);
  await expectNoScrolling(page);
});
