import { readFile } from 'node:fs/promises';
import { serveHere } from '../../frontend/src/testing/set-up';
import { rowsOf, workbook } from '../../word-service/src/lists/reading/testing/workbook';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, guess, press, sees, seesHeading, seesKey, wordField } from './testing/player';

const server = await serveHere();

const pasteField = (page) => page.getByRole('textbox', { name: 'Paste your words' });

async function chooseFile(page, name, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await press(button(page, 'Choose a file'));
  await (await choosing).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

test('a teacher pastes a list and saves it, a pupil plays it, and then it is deleted', async () => {
  expectFailedRequests(/status of 40[04]/);
  const teacher = await visit(`${server.url}/lists`);
  await pasteField(teacher).fill('Äpfel\nStraße\nEi\nR2D2\nÄPFEL\nMöwe');
  await press(button(teacher, 'Preview'));
  for (const text of [
    '4 words taken',
    '1 duplicate',
    'R2D2 Skipped for a digit',
    '3 words suit Reverse Hangman',
  ])
    await sees(teacher, text);
  expect(await teacher.getByLabel('Language of the words').inputValue()).toBe('de');
  await expectAccessible(teacher);
  await teacher.getByLabel('Name of the list').fill('Week <7>');
  await press(button(teacher, 'Save the list'));
  await seesHeading(teacher, 'Week <7>');
  const downloading = teacher.waitForEvent('download');
  await press(button(teacher, 'Download'));
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/^straße$/im);
  await expectAccessible(teacher);

  const pupil = await visit(teacher.url(), screens.phone);
  await press(button(pupil, 'Play a friend on this device'));
  await wordField(pupil).fill('Birne');
  await sees(pupil, 'That word is not in this list.');
  await press(button(pupil, 'Pick from the list'));
  const words = pupil.getByRole('dialog').getByRole('listitem');
  await words.first().waitFor();
  expect(await words.count()).toBe(3);
  await press(words.getByRole('button', { name: 'Möwe' }));
  await guess(pupil, 'ö');
  await seesKey(pupil, 'ö', 'in the word');

  await press(button(teacher, 'Delete'));
  await press(button(teacher, 'Delete for good'));
  await sees(teacher, '0 of 20 lists used.');

  await pupil.goto(server.url);
  await sees(pupil, /^Match options: Medium, .Week <7>.$/);
  await press(button(pupil, 'Play the computer'));
  await sees(pupil, 'That word list has expired or been deleted.');
  await press(button(pupil, 'Use German words instead'));
  await sees(pupil, 'Match options: Medium, German');
});

test('a picture, a huge file and a lost connection are each told why, and lose no text', async () => {
  expectFailedRequests(/status of 4\d\d|ERR_INTERNET_DISCONNECTED|WebSocket connection/);
  const page = await visit(`${server.url}/lists`, screens.phone);
  await pasteField(page).fill('apple, pear');

  await chooseFile(page, 'picture.png', await page.screenshot());
  await sees(page, 'That file cannot be read.');
  await expectAccessible(page);
  await chooseFile(page, 'huge.txt', Buffer.alloc(8 * 2 ** 20 + 1, 'a\n'));
  await sees(page, 'a list can have 8 MB');

  await page.context().setOffline(true);
  await press(button(page, 'Preview'));
  await sees(page, 'You are offline.');
  await page.context().setOffline(false);
  await page.reload();
  expect(await pasteField(page).inputValue()).toBe('apple, pear');
});

test('a file that does not say which letters it means is saved in the spelling that is picked', async () => {
  const page = await visit(`${server.url}/lists`, screens.phone);
  // Romanian in Windows-1250, where ă has the number that ã has in Latin-1.
  await chooseFile(page, 'cuvinte.txt', Buffer.from('casã\nmasã\napã\npisicã\ncarte', 'latin1'));
  await sees(page, 'Which spelling looks right?');
  expect(await button(page, 'Save the list').isDisabled()).toBe(true);
  await expectAccessible(page);

  await press(button(page, /^casă/));
  await button(page, 'Edit: pisică').waitFor();
  await page.getByLabel('Language of the words').selectOption('en');
  await press(button(page, 'Save the list'));
  await seesHeading(page, 'cuvinte');
  const downloading = page.waitForEvent('download');
  await press(button(page, 'Download'));
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/^pisică$/m);
});

test('a workbook is put right by keyboard, and a round is played with the edited clue', async () => {
  const page = await visit(`${server.url}/lists`);
  const rows = 'Lektion,Deutsch,Englisch\n3,die Brücke,brige\n3,der Löffel,spoon';
  await chooseFile(page, 'Woche 3.xlsx', workbook(rowsOf(rows)));
  await button(page, 'Word in column B').press('Enter');
  const row = button(page, /^Edit: die Brücke/);
  await row.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.type('it spans a river');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await row.filter({ hasText: 'it spans a river' }).and(page.locator(':focus')).waitFor();

  await button(page, /^Edit: der Löffel/).dblclick();
  await press(button(page, 'Remove from the list'));
  await sees(page, '1 word taken');
  await expectAccessible(page);
  await button(page, 'Save the list').dblclick();
  await seesHeading(page, 'Woche 3');
  await button(page, 'Edit: die Brücke it spans a river').waitFor();

  const pupil = await visit(page.url(), screens.phone);
  await press(pupil.getByRole('link', { name: /^Hangman/ }));
  await press(pupil.getByText(/^Options:/));
  await press(pupil.getByRole('switch', { name: /^Power-ups/ }));
  await press(button(pupil, 'Guess a word'));
  await pupil.getByRole('note', { name: 'Clue' }).getByText('it spans a river').waitFor();
  await pupil.getByRole('img', { name: /\bdie\b.*blank/ }).waitFor();
  await guess(pupil, 'ckebrü');
  await seesHeading(pupil, 'Solved');
  await sees(pupil, 'die Brücke');
});
