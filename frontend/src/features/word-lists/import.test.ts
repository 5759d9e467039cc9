import { answers, open } from '../../testing/page';
import { guest, serveHere } from '../../testing/set-up';

const { url } = await serveHere();

const animals = 'Wort\tBedeutung\nder Hund, -e\tdog\ndie Möwe\tgull\nKatz3\tcat\ndas Pferd\thorse';

async function preview(text, language = 'en') {
  const ann = await guest(url, 'Ann');
  const page = await open(`${url}/lists`, { as: ann, language });
  await page.fill(/^(Paste your|Füg deine)/, text);
  await page.press(/^(Preview|Vorschau)$/);
  await page.findByRole('table');
  return { ann, page };
}

async function saved(player) {
  const { items } = (await player.get('/dictionaries?mine=true')).body;
  expect(items).toHaveLength(1);
  const entries = (await player.get(`/dictionaries/${items[0].id}/entries`)).body.items;
  return entries.map(({ text, clue }) => `${text}: ${clue}`);
}

async function write(page, opener, word, clue, submit = 'Keep') {
  await page.press(opener);
  await page.fill('Word', word);
  await page.fill('Clue (optional)', clue);
  await page.press(submit);
}

test('edits outlast a reload and a lost answer, and reach the one list that is saved', async () => {
  const { ann, page } = await preview(animals);
  await page.findByRole('button', { name: 'Edit: der Hund dog' });
  await page.findByRole('button', { name: 'Edit: Heading, not played' });

  await write(page, /^Edit: Katz3 Skipped for a digit/, 'Katz4', 'cat');
  await page.seesIn('alert', '', 'Skipped for a digit');
  await page.fill('Word', 'die Katze');
  await page.press('Keep');
  await page.press(/^Edit: die Möwe/);
  await page.press('Remove from the list');
  await write(page, 'Add a word', 'der Esel', 'donkey', 'Add');
  await page.press('Done');

  await page.reload();
  await page.sees('Your 3 changes stay');
  await page.sees('4 words taken');
  page.intercept(/^PATCH /, answers.lost, { once: true });
  await page.press('Save the list');
  await page.sees('The list is saved, but perhaps not all of your changes.');
  await page.press('Save the list');
  await page.seesHeading('My word list');
  expect(await saved(ann)).toEqual([
    'der Hund, -e: dog',
    'das Pferd: horse',
    'die Katze: cat',
    'der Esel: donkey',
  ]);

  await page.follow('Your lists');
  expect((await page.findByLabelText('Paste your words')).value).toBe('');
  expect(page.text()).not.toContain('Go on with');
});

test('one tap turns a list round, and an edit is neither lost by that nor by a new preview', async () => {
  const { page } = await preview(animals);
  await write(page, /^Edit: das Pferd/, 'pony', 'das Pony');
  await page.press('Word in column B');
  await page.findByRole('button', { name: 'Edit: dog der Hund, -e' });
  await page.findByRole('button', { name: 'Clue in column A', pressed: true });

  await page.follow('Back');
  await page.press('Preview');
  await page.sees('You made a change in the last preview');
  await page.press('Cancel');
  await page.follow(/^Go on with/);
  await page.press('Edit: pony edited das Pony');
  await page.press('Undo my change');
  await page.findByRole('button', { name: 'Edit: horse das Pferd' });
});

test('a question blocks saving until it is answered, in German too', async () => {
  const { ann, page } = await preview('window;garden\nbridge;castle\ncloud;forest', 'de');
  await page.seesHeading('Welche Wörter sollen erraten werden?');
  expect(page.getByRole('button', { name: 'Liste speichern' }).disabled).toBe(true);
  await page.press(/^garden, castle/);
  await page.press('Liste speichern');
  await page.seesHeading('Meine Wortliste');
  expect(await saved(ann)).toEqual(['garden: window', 'castle: bridge', 'forest: cloud']);
});

test('a list that is longer than its preview is saved whole, with its edit', async () => {
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  const words = letters.flatMap((one) => letters.map((other) => `größe${one}${other}`));
  const { page } = await preview(words.join('\n'));
  await page.sees('the first 500 of 676 entries');
  expect(page.document.querySelectorAll('tbody tr')).toHaveLength(50);
  await page.user.selectOptions(page.getByLabelText('Language of the words'), 'de');
  await page.user.click(page.getByText('größeab', { selector: 'button *' }));
  await page.press('Remove from the list');
  await page.press('Save the list');
  await page.sees('German · 675 words');
  await page.fill('Search the list', 'zz');
  await page.sees('größezz');
});

test('the owner of a saved list edits it, and a refusal loses nothing; others only read', async () => {
  const ann = await guest(url, 'Ann');
  const query = 'language=de&column=1&clueColumn=2&header=true';
  const { id } = (await ann.post(`/dictionaries?${query}`, animals).expect(201)).body;
  const page = await open(`${url}/lists/${id}`, { as: ann });

  await write(page, 'Edit: die Möwe gull', 'das Pferd', 'seagull');
  await page.sees('The list has this entry already');
  await page.fill('Word', 'die Lachmöwe');
  page.intercept(/^PATCH /, answers.lost, { once: true });
  await page.press('Keep');
  await page.sees('The server is not answering.');
  await page.press('Keep');

  await page.press('Edit: das Pferd horse');
  await page.press('Remove from the list');
  await page.sees('German · 2 words');
  await page.press('Put it back');
  await page.sees('German · 3 words');
  expect(await saved(ann)).toEqual([
    'der Hund, -e: dog',
    'die Lachmöwe: seagull',
    'das Pferd: horse',
  ]);

  const pupil = await open(page.url());
  await pupil.sees('der Hund, -e dog');
  expect(pupil.queryByRole('button', { name: /^(Edit:|Add a word)/ })).toBeNull();
  await pupil.press('Edit a copy');
  await pupil.press('Preview');
  await pupil.findByRole('button', { name: 'Edit: die Lachmöwe seagull' });
});
