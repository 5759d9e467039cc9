import { limits } from '@reverse-hangman/shared/limits';
import { guesses, guest, serveHere } from '../../frontend/src/testing/set-up';
import { screens, visitAs } from './testing/browser';
import { expectFit, expectNoScrolling } from './testing/checks';
import { button, press, sees } from './testing/player';

const server = await serveHere();

const text = 'der Regenbogen, ¨-';
const clue =
  '<b>Ein Regenbogen</b> steht am Himmel, wenn die Sonne scheint und es zugleich regnet. '
    .repeat(3)
    .slice(0, limits.clueLength)
    .trim();

async function teacher(written = text) {
  const ann = await guest(server.url, 'Ann');
  const { id } = (await ann.post('/dictionaries?language=de', 'leer')).body;
  const edit = { put: [{ text: written, clue, replaces: 'leer' }] };
  await ann.send('patch', `/dictionaries/${id}/entries`, edit).expect(200);
  return [ann, id];
}

test.each([
  ['hangman', { opponent: 'none' }, { powerUps: true }],
  ['reverse-hangman', { opponent: 'computer', seat: 1 }, {}],
])('a round of %s with the longest clue fits a phone', async (kind, company, settings) => {
  const [ann, dictionary] = await teacher();
  const game = await ann.start({ kind, ...company, settings: { dictionary, ...settings } });
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  const note = page.getByRole('note', { name: 'Clue' });
  expect(await note.textContent()).toBe(clue.replaceAll('Regenbogen', '___'));
  await page.getByRole('img', { name: /^With “der”/ }).waitFor();
  await expectFit(page);

  await ann.play(game, guesses(kind === 'hangman' ? 'xyzqjk' : 'regnbo'.slice(0, game.view.lives)));
  await page.reload();
  await sees(page, clue);
  await page.getByRole('term').getByText(text).waitFor();
  await expectNoScrolling(page);
});

test('so does the choice to bank, and the end of a round with the longest entry', async () => {
  const long = `der Regenbogen (${'Wetter und Himmel, '.repeat(9)}Licht)`;
  const [ann, dictionary] = await teacher(long);
  const game = await ann.start({ opponent: 'computer', seat: 1, settings: { dictionary } });
  await ann.play(game, guesses('acdfhijklmpqstuvwxy'));
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  await button(page, /^Bank/).waitFor();
  await expectNoScrolling(page);
  await press(button(page, /^Bank/));
  await sees(page, long);
  await expectNoScrolling(page);
});

test('clues are switched off where the list is played', async () => {
  const [ann, id] = await teacher();
  const page = await visitAs(ann, `/lists/${id}`);
  await press(button(page, 'Play the computer'));
  await page.getByRole('note', { name: 'Clue' }).waitFor();

  await page.goto(`${server.url}/hangman`);
  await press(page.getByText(/6 lives/));
  await press(page.getByRole('switch', { name: 'Show the list’s clues in play' }));
  await press(button(page, 'Guess a word'));
  await page.getByRole('img', { name: /^With “der”/ }).waitFor();
  expect(await page.getByRole('note', { name: 'Clue' }).count()).toBe(0);
});
