import { startServer } from '../testing/processes';
import { screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import {
  button,
  playRound,
  press,
  recordMoves,
  sees,
  seesHeading,
  startMatch,
  submitWord,
  wordField,
  yourKeyboard,
} from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

async function pick(page, language) {
  await press(button(page, /^Words:/));
  await press(page.getByRole('dialog').getByRole('button', { name: language }));
}

/** A round on one device, with its word locked in. */
async function roundIn(language, word, screen = screens.desktop) {
  const page = await visit(server.url, screen);
  await pick(page, language);
  await startMatch(page, 'friend');
  await submitWord(page, word);
  await yourKeyboard(page).waitFor();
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

test('Turkish tells I from İ, in the word, on the keys and in the blanks', async () => {
  const page = await roundIn('Turkish', 'IŞIKLAR');
  await page.keyboard.type('Ii');
  await seesMarked(page, 'İ', 'crossed out');
  expect(await blanksOf(page)).toEqual(Array.from('I_I____'));
  await page.keyboard.type('klaş');
  await page.getByRole('term').getByText('ışıklar').waitFor();

  await press(button(page, 'Next round'));
  await playRound(page, 'İnsan', 'i');
  await seesMarked(page, 'İ');
  expect(await blanksOf(page)).toEqual(Array.from('İ____'));
});

test('schön is one word by a combining mark, and ö one letter by a dead key', async () => {
  const page = await roundIn('German', 'scho\u0308n');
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
  const page = await roundIn('Hebrew', 'שלום', screens.phone);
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
  ['Arabic', 'المستشفى', 'ش', 29],
  ['Georgian', 'დედამიწა', 'დ', 33],
  ['Czech', 'nejjednodušeji', 'Š', 41],
])('a round in %s fits a phone, with all of its keys', async (language, word, key, keys) => {
  const page = await roundIn(language, word, screens.phone);
  await press(button(page, key));
  await seesMarked(page, key);
  expect(await blanksOf(page)).toContain(key);
  expect(await page.getByRole('group', { name: 'Letters' }).getByRole('button').count()).toBe(keys);
  await expectNoScrolling(page);
});

test('the words are remembered, and a language without a list says so', async () => {
  const page = await visit(server.url, screens.phone);
  await press(button(page, 'Words: English'));
  await seesHeading(page, 'Which words?');
  const maltese = button(page, /^Maltese Malti This language cannot be played on this server/);
  expect(await maltese.isDisabled()).toBe(true);
  await expectAccessible(page);
  await press(button(page, 'German Deutsch'));

  await page.reload();
  await button(page, 'Words: German').waitFor();
  await startMatch(page, 'computer', ['Computer']);
  await wordField(page).fill('книга');
  await sees(page, 'Only letters of the German alphabet');
  await press(button(page, 'Kaktus'));
  await button(page, /^ß/).waitFor();
});
