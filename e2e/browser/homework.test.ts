import { readFile } from 'node:fs/promises';
import { guest, serveHere } from '../../frontend/src/testing/set-up';
import { rowsOf, workbook } from '../../word-service/src/lists/reading/testing/workbook';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, guess, press, sees, seesHeading } from './testing/player';

const server = await serveHere();

const link = (page, name) => page.getByRole('link', { name, exact: true });
const markup = '<img src=x onerror=a()>';
const formula = '=SUM(1+1)';

async function begin(address, name) {
  const page = await visit(address, screens.phone);
  await page.getByLabel('Your name').fill(name);
  await press(button(page, 'Start'));
  return page;
}

async function playWord(page, number, clue, letters) {
  await sees(page, `Word ${number} of 3`);
  await page.getByRole('note', { name: 'Clue' }).getByText(clue).waitFor();
  await guess(page, letters);
}

test("homework goes from a workbook, through two pupils' phones, to the teacher's CSV", async () => {
  const teacher = await visit(`${server.url}/lists`, {
    ...screens.desktop,
    timezoneId: 'Pacific/Honolulu',
  });
  const choosing = teacher.waitForEvent('filechooser');
  await press(button(teacher, 'Choose a file'));
  const buffer = workbook(rowsOf('Wort,Hinweis\nder Hund,dog\ndas Ei,egg\ndie Katze,cat'));
  await (await choosing).setFiles({ name: 'Woche 3.xlsx', buffer, mimeType: 'application/zip' });
  await press(button(teacher, 'Save the list'));
  await press(link(teacher, 'Set as homework'));
  await teacher.getByRole('list', { name: 'Left out' }).getByText('das Ei').waitFor();
  await expectAccessible(teacher);
  await press(button(teacher, 'Play Hangman instead'));
  const day = await teacher.getByLabel('Due date').inputValue();
  const making = teacher.waitForResponse('**/challenges');
  await button(teacher, 'Set it and get the link').dblclick();
  const { closesAt } = await (await making).json();
  expect(new Date(closesAt)).toEqual(new Date(`${day}T23:59:59.999-10:00`));
  await sees(teacher, 'Nobody has played yet.');
  const address = await teacher.getByRole('textbox', { name: /link/i }).inputValue();

  const first = await begin(address, markup);
  await playWord(first, 1, 'dog', 'xhund');
  await press(link(first, 'Stop for now'));
  await sees(first, '1 of 3 played');
  await first.goto('about:blank');

  const second = await begin(address, formula);
  await playWord(second, 1, 'dog', 'hund');
  await press(button(second, 'Next word'));
  await playWord(second, 2, 'egg', 'qxyjvw');
  await link(second, 'Stop for now').waitFor();

  await first.goto(address);
  await press(button(first, 'Go on with word 2'));
  await playWord(first, 2, 'egg', 'qxei');
  await press(button(first, 'Next word'));
  await playWord(first, 3, 'cat', 'katze');

  await button(teacher, `${markup}, die Katze: 6 points`).waitFor();
  await expectAccessible(teacher);
  const downloading = teacher.waitForEvent('download');
  await press(button(teacher, 'Download CSV'));
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('Woche 3.csv');
  expect((await readFile(await download.path(), 'utf8')).split('\r\n')).toEqual([
    '\ufeffPlace,Name,Points,Played,der Hund,das Ei,die Katze',
    `1,${markup},15,3,5,4,6`,
    `2,'${formula},6,2,6,0,`,
    '',
  ]);

  // The grid is one stop for Tab, and the hardest word is beside the names.
  await teacher.getByRole('radio', { name: 'Name' }).press('Tab');
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await teacher.keyboard.press(key);
  await seesHeading(teacher, formula);
  await seesHeading(teacher, 'das Ei');
  await sees(teacher, 'Out of lives');
  await expectAccessible(teacher);
  await press(link(teacher, 'Replay of das Ei'));
  await teacher.getByRole('slider').waitFor();
});

test('a German teacher gets semicolons, at which their spreadsheet splits', async () => {
  const lind = await guest(server.url, 'Lind');
  const request = { kind: 'hangman', words: [{ word: 'clock' }] };
  const { code } = (await lind.post('/challenges', request)).body;
  await (await guest(server.url, 'Abe')).post(`/challenges/${code}/games`);
  const page = await visitAs(lind, `/c/${code}/results`, { ...screens.phone, locale: 'de' });
  const downloading = page.waitForEvent('download');
  await press(button(page, 'CSV herunterladen'));
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/^1;Abe;0;0;/m);
});
