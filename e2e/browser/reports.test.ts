import { serveHere } from '../../frontend/src/testing/set-up';
import { admin } from '../testing/admins';
import { guest } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, press, sees } from './testing/player';

const DATA_DIR = scratchFolder();
const { url } = await serveHere({ DATA_DIR });

test('a clue is reported on a phone through a lost network, and settled by one click', async () => {
  expectFailedRequests(/net::ERR_/);
  const clue = '<img src=x onerror=alert(1)> rude';
  const maker = await guest(url, 'Maker');
  const terms = { kind: 'reverse-hangman', words: [{ word: 'clock', clue }] };
  const { code } = (await maker.post('/challenges', terms).expect(201)).body;
  await maker.post('/reports', { about: 'word', dictionary: 'en', word: 'zorble' }).expect(204);

  const phone = await visit(`${url}/c/${code}`, screens.phone);
  await sees(phone, clue);
  await phone.waitForURL(/games/);
  const board = phone.url();
  await press(button(phone, 'Menu'));
  await press(phone.getByRole('link', { name: 'Report' }));
  await phone.getByLabel('What is wrong?').selectOption('A clue');
  await phone.getByLabel('A comment, if you like').fill('<b>Not for children</b>');
  await expectAccessible(phone);
  await phone.context().setOffline(true);
  await press(button(phone, 'Send'));
  await phone.getByRole('dialog').getByRole('alert').waitFor();
  await phone.context().setOffline(false);
  await button(phone, 'Send').dblclick();
  await sees(phone, 'Thank you. The admins have your report.');
  await press(button(phone, 'Close'));
  await phone.waitForURL(board);

  const desk = await visitAs(await admin(url, { DATA_DIR }), '/admin/reports');
  await sees(desk, clue);
  await sees(desk, '<b>Not for children</b>');
  await expectAccessible(desk);
  await button(desk, 'Allow the word').dblclick();
  await sees(desk, 'The word is allowed.');
  await press(button(desk, 'Take it down'));
  await sees(desk, 'It is taken down.');
  await desk.reload();
  await sees(desk, 'No report is waiting.');
  expect((await maker.get(`/challenges/${code}`)).body.status).toBe('closed');
});
