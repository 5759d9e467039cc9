import { answers, open } from '../../testing/page';
import { account, guesses, guest, named, serveHere } from '../../testing/set-up';
import { dayOf, daysAhead, endOf } from './due-date';

const { url } = await serveHere();

const vocabulary = 'Word\tClue\ndie Brücke\tbridge\ndas Ei\tegg\nder Löffel\tspoon\nder Hund\tdog';

/** Words of five different letters. */
const manyWords = (count) =>
  Array.from(
    { length: count },
    (_, n) => `${'bcdfghjklmnp'[n % 12]}ai${'rstvwxyzqeou'[Math.floor(n / 12)]}ä`,
  );

async function upload(teacher, text = vocabulary) {
  const path = '/dictionaries?language=de&name=Week 3';
  return (await teacher.post(path, text).expect(201)).body.id;
}

async function openForm(text?) {
  const teacher = await guest(url, 'Ms Lind');
  const page = await open(`${url}/lists/${await upload(teacher, text)}/homework`, { as: teacher });
  return { teacher, page };
}

/** The homework whose results the page has gone to. */
async function shownOn(page, teacher) {
  await page.sees('Nobody has played yet.');
  return (await teacher.get(`/challenges/${page.url().split('/').at(-2)}`).expect(200)).body;
}

const wordsOf = ({ words }) => words.map(({ word }) => word);

async function setHomework(teacher) {
  const settings = { dictionary: await upload(teacher), lives: 2 };
  const request = { kind: 'hangman', title: 'Week 3', settings };
  const { code } = (await teacher.post('/challenges', request).expect(201)).body;
  return { code, results: `${url}/c/${code}/results` };
}

/** A new pupil, who guesses these letters for one word after another. */
async function pupil(code, name, ...tries) {
  const player = await guest(url, name);
  for (const letters of tries)
    await player.play((await player.post(`/challenges/${code}/games`)).body, guesses(letters));
  await player.get(`/challenges/${code}`).expect(200);
  return player;
}

const namesOn = (page) =>
  Array.from(page.document.querySelectorAll('tbody th bdi'), (name) => name.textContent);

describe('the form', () => {
  test('names the word that does not suit, and with Hangman sets all of them on the terms chosen', async () => {
    const { teacher, page } = await openForm();
    await page.sees('1 word does not suit Reverse Hangman');
    await page.seesIn('list', 'Left out', /^das Ei$/);
    await page.press('Play Hangman instead');
    expect(page.text()).not.toMatch('does not suit');
    expect(page.document.activeElement).toBe(page.getByRole('radio', { name: 'Hangman' }));

    await page.fill('Title', '<b>Unit</b> 3');
    await page.press('Accounts only', 'radio');
    await page.press('Gallows', 'radio');
    await page.press(/clues/, 'switch');
    await page.press("Pupils see each other's points", 'switch');
    await page.press('Set it and get the link');
    const made = await shownOn(page, teacher);
    await page.seesHeading('<b>Unit</b> 3');
    expect(wordsOf(made)).toEqual(['brücke', 'ei', 'löffel', 'hund']);
    expect(made).toMatchObject({
      kind: 'hangman',
      entry: 'accounts',
      tableHidden: true,
      settings: { clues: false, drawing: 'gallows' },
      closesAt: endOf(daysAhead(7)).toISOString(),
    });
  });

  test('wants a day to come, and sets one homework for a double tap whose answer is lost', async () => {
    const { teacher, page } = await openForm();
    const date = await page.findByLabelText('Due date');
    await page.user.clear(date);
    await page.user.type(date, daysAhead(-1));
    await page.press('Set it and get the link');
    await page.seesIn('alert', undefined, 'That day has passed.');
    expect(page.document.activeElement).toBe(date);

    await page.user.clear(date);
    await page.user.type(date, daysAhead(2));
    page.intercept(/^POST .*challenges$/, answers.problem(403, 'forbidden'), { once: true });
    await page.press('Set it and get the link');
    await page.sees('Delete an old one');
    page.intercept(/^POST .*challenges$/, answers.lost, { once: true });
    await page.user.dblClick(page.getByRole('button', { name: 'Set it and get the link' }));
    await page.sees('The server is not answering.');
    await page.press('Set it and get the link');
    await page.sees('Left out, as they do not suit Reverse Hangman:');
    expect((await teacher.get('/challenges')).body.items).toMatchObject([
      { title: 'Week 3', wordCount: 3, closesAt: endOf(daysAhead(2)).toISOString() },
    ]);
  });

  test('draws as many words of a long list as are asked for, up to 100', async () => {
    const { teacher, page } = await openForm(manyWords(104).join('\n'));
    await page.sees('Homework has 100 words at most.');
    await page.fill('How many', '101');
    await page.press('Set it and get the link');
    await page.sees('Give a number from 1 to 100.');
    await page.fill('How many', '100');
    await page.press('Set it and get the link');
    expect(new Set(wordsOf(await shownOn(page, teacher))).size).toBe(100);
  });

  test('takes the words that are picked, across searches, each with its own article and clue', async () => {
    const lines = [
      'Word\tClue',
      'der Leiter\tleader',
      ...manyWords(104).map((word) => `${word}\tnonsense`),
      'die Leiter\tladder',
    ];
    const { teacher, page } = await openForm(lines.join('\n'));
    await page.press('Let me pick', 'radio');
    await page.press('Set it and get the link');
    await page.sees('Pick at least one word.');
    await page.user.click(await page.findByLabelText(/^cairä/));
    await page.fill('Search the list', 'ladder');
    await page.user.click(await page.findByLabelText('die Leiter ladder'));
    await page.sees('2 picked');
    await page.press('Set it and get the link');
    expect((await shownOn(page, teacher)).words).toMatchObject([
      { word: 'cairä' },
      { word: 'leiter', article: 'die', clue: 'ladder' },
    ]);
  });

  test('gives each of several picked senses of one word its own clue', async () => {
    const senses = ['castle', 'lock', 'palace', 'clasp'];
    const lines = senses.map((clue, nth) => `Schloss(${nth + 1})\t${clue}`);
    const { teacher, page } = await openForm(['Word\tClue', ...lines].join('\n'));
    await page.press('Let me pick', 'radio');
    await page.findByLabelText(/clasp/);
    await page.press('Pick those shown');
    await page.press('Set it and get the link');
    expect((await shownOn(page, teacher)).words.map(({ clue }) => clue)).toEqual(senses);
  });

  test('of a list that has gone says so', async () => {
    await (await open(`${url}/lists/gone/homework`)).seesHeading('No such list');
  });
});

describe('the results', () => {
  test('come in live, the hardest word first, and lead to guesses and to practice', async () => {
    const teacher = await guest(url, 'Ms Lind');
    const { code, results } = await setHomework(teacher);
    const page = await open(results, { as: teacher });
    await page.sees('Nobody has played yet.');

    await pupil(code, 'Zoe', 'brücke', 'xei', 'xy');
    await pupil(code, 'Abe', 'brücke', 'xy', 'xy');
    await pupil(code, 'Mia', 'xbrücke', 'ei');
    await page.findByRole('button', { name: /^Mia, das Ei: 2 points/i });
    const heads = page.getAllByRole('columnheader').map((head) => head.textContent);
    expect(heads.slice(1).join('|')).toMatch(/löffel.*2 of 2\|das ei.*1 of 3\|die brücke.*hund/i);
    expect(namesOn(page)).toEqual(['Abe', 'Mia', 'Zoe']);
    await page.press('Points', 'radio');
    await page.until(() => expect(namesOn(page).at(-1)).toBe('Abe'));

    await page.press(/^Zoe, das Ei: 1 point/i);
    await page.seesIn('list', 'The guesses, in order', 'X, not in the wordE, in the wordI, in');
    await page.press('Close');

    await page.press('Practise the missed words');
    await page.sees(/2 words: der löffel, das ei/i);
    await page.press('Half', 'radio');
    await page.press('Set it and get the link');
    expect(await shownOn(page, teacher)).toMatchObject({
      title: 'Practice: Week 3',
      settings: { lives: 2, drawing: 'balloon' },
      words: [{ word: 'löffel', clue: 'spoon' }],
    });
  });

  test('of more pupils than a page holds are turned and searched, and a reload keeps the place', async () => {
    const teacher = await guest(url, 'Ms Lind');
    const { code, results } = await setHomework(teacher);
    const pupils = await Promise.all(
      Array.from({ length: 42 }, (_, n) => pupil(code, `Pupil ${n + 1}`, '')),
    );
    const page = await open(results, { as: teacher });
    await page.sees('1 to 40');
    await page.user.click(page.getByText('Next'));
    await page.sees('41 to 42');
    await page.reload();
    await page.until(() => expect(namesOn(page)).toEqual(['Pupil 41', 'Pupil 42']));
    for (const { id } of pupils.slice(40))
      await teacher.send('delete', `/challenges/${code}/players/${id}`).expect(204);
    await page.until(() => expect(namesOn(page)).toHaveLength(40));
    await pupil(code, 'Pupil 43', '');
    await page.fill('Find a pupil', 'pupil 7');
    await page.until(() => expect(namesOn(page)).toEqual(['Pupil 7']));
    await page.fill('Find a pupil', 'Rumpelstiltskin');
    await page.sees('Nobody here has that name.');
  });

  test('let the teacher remove a pupil, hide the table, close, reopen to a day, and delete', async () => {
    const teacher = await account(url, 'Lind');
    const { code, results } = await setHomework(teacher);
    const stored = async () => (await teacher.get(`/challenges/${code}`)).body;
    await pupil(code, 'Abe', 'xy');
    await pupil(code, 'Rude', 'xy');
    const page = await open(results, { as: teacher });

    await page.press(/^Rude 1\/4/);
    expect(page.text()).not.toMatch('As a guest');
    await page.press('Remove this pupil');
    await page.press('Remove for good');
    await page.until(() => expect(namesOn(page)).toEqual(['Abe']));

    await page.press("Pupils see each other's points", 'switch');
    await page.findByRole('switch', { checked: false });
    expect((await stored()).tableHidden).toBe(true);

    await page.press('Close it');
    await page.press('Yes, close it');
    await page.sees('Closed: nobody can play it now.');
    expect(page.text()).not.toMatch('Hand it out');
    await page.press('Open till then');
    await page.sees('Hand it out');
    expect(dayOf(new Date((await stored()).closesAt))).toBe(daysAhead(7));

    await page.press('Delete it');
    await page.press('Yes, delete it');
    await page.seesHeading('My challenges');
    await page.goto(results);
    await page.seesHeading('No such challenge');
  });

  test("are saved with headings in the teacher's language, for their Excel", async () => {
    const teacher = await guest(url, 'Frau Lind');
    const { code, results } = await setHomework(teacher);
    await pupil(code, 'Ada', 'brücke');
    const page = await open(results, { as: teacher, language: 'de' });
    const window = page.document.defaultView;
    const saved = new Promise((resolve) => {
      window.HTMLAnchorElement.prototype.click = () => undefined;
      window.URL.createObjectURL = resolve;
    });
    await page.press('CSV herunterladen');
    expect(await (await saved).text()).toMatch(
      /Platz;Name;Punkte;Gespielt;die Brücke;das Ei;der Löffel;der Hund\r\n1;Ada;2;1;2;;;/,
    );
  });

  test('wait out a server that is away', async () => {
    const teacher = await guest(url, 'Ms Lind');
    const { code, results } = await setHomework(teacher);
    const page = await open(results, { as: teacher });
    await page.sees('Nobody has played yet.');
    const mend = page.intercept(/hardest/, answers.badGateway);
    await pupil(code, 'Abe', 'xy');
    await page.sees('The server is not answering.');
    mend();
    await page.until(() => expect(namesOn(page)).toEqual(['Abe']));
  });

  test('are not shown to a pupil', async () => {
    const { code, results } = await setHomework(await guest(url, 'Ms Lind'));
    const page = await open(results, { as: await pupil(code, 'Abe', 'xy') });
    await page.sees(`Only ${named('Ms Lind')} sees every answer.`);
    expect(page.queryByRole('grid')).toBeNull();
  });

  test('tell a guest of accounts with their first homework alone', async () => {
    const teacher = await guest(url, 'Ms Lind');
    const [first, second] = [await setHomework(teacher), await setHomework(teacher)];
    const page = await open(first.results, { as: teacher });
    await page.sees('An account keeps them');
    await page.goto(second.results);
    await page.sees('Nobody has played yet.');
    expect(page.text()).not.toMatch('An account keeps them');
    await page.goto(first.results);
    await page.press('Not now');
    await page.reload();
    await page.sees('Nobody has played yet.');
    expect(page.text()).not.toMatch('An account keeps them');
  });
});
