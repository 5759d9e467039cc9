import { dayMs } from '@reverse-hangman/shared/games/daily';
import { clock, guest, serveHere } from '../../frontend/src/testing/set-up';
import { scratchFolder, startServer } from '../testing/processes';
import { screens, visit } from './testing/browser';
import { expectAccessible, expectFit } from './testing/checks';
import { button, guess, press, sees, seesHeading, settled, wordField } from './testing/player';

const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });

const aDayAhead = `--import=data:text/javascript,${encodeURIComponent(
  `const { now } = Date; Date.now = () => now() + ${dayMs};`,
)}`;

test('a word is sent, played a day later across a restart, and answered', async () => {
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const ann = await visit(first.url, screens.phone);
  await press(link(ann, 'Send a word'));
  await wordField(ann).fill('clock');
  await sees(ann, "That's a word!");
  await ann.getByLabel('Clue').fill('It has two hands');
  await ann.getByLabel('Your name').fill('Ann');
  await expectAccessible(ann);
  await press(button(ann, 'Get the link'));
  const address = await ann.getByLabel('Link to send').inputValue();
  await sees(ann, 'Nobody yet.');
  expect(await ann.locator('main').innerText()).not.toContain('clock');
  await expectAccessible(ann);
  await ann.goto('about:blank');

  await first.kill('SIGKILL');
  await startServer({ DATA_DIR, PORT: new URL(first.url).port, NODE_OPTIONS: aDayAhead });

  const bob = await visit(address, screens.phone);
  await sees(bob, /^A word from .Ann./);
  await sees(bob, 'It has two hands');
  expect(await bob.locator('main').innerText()).not.toMatch(/computer|hint/i);
  await expectFit(bob);
  await guess(bob, clock.goalUnhurt);
  await press(button(bob, /^Bank/));
  await seesHeading(bob, 'Noble Sweep');
  await link(bob, 'See how you did').waitFor();
  await expectFit(bob);
  await press(link(bob, 'See how you did'));
  await bob.getByLabel('Your name').fill('Bob');
  await press(button(bob, 'Save'));
  const table = bob.getByRole('region', { name: 'How everybody did' });
  await table.getByText('Bob').waitFor();
  await table.getByText('Computer').waitFor();
  await expectAccessible(bob);

  await ann.goto(first.url);
  await sees(ann, 'has played your challenge.');
  await press(button(ann, 'See how'));
  await press(link(ann, /^Replay of .Bob./));
  await ann.getByLabel('Jump to').selectOption('End');
  await sees(ann, /Bob. scores 3 points\.$/);
  const [, id] = ann.url().match(/games\/([^/]+)/);
  const { startedAt } = await bob.evaluate(async (id) => {
    const { token } = JSON.parse(localStorage.getItem('reverse-hangman:session'));
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`/api/v1/games/${id}`, { headers })).json();
  }, id);
  expect(Date.parse(startedAt) - Date.now()).toBeGreaterThan(dayMs / 2);

  await press(link(bob, 'Send one back'));
  await sees(bob, /Ann. is told/);
  await wordField(bob).fill('planet');
  await wordField(bob).press('Enter');
  await sees(ann, /Bob. has sent you one back\./);
  await press(button(ann, 'Play it'));
  await sees(ann, /^A word from .Bob./);
});

test('homework goes from word to word by keyboard alone, within a phone', async () => {
  const { url } = await serveHere();
  const teacher = await guest(url, 'Ms Lee');
  const words = ['cat', 'dog'].map((word) => ({ word, clue: 'A pet with four legs' }));
  const { code } = (await teacher.post('/challenges', { kind: 'hangman', words })).body;
  const page = await visit(`${url}/c/${code}`, { viewport: screens.phone.viewport });
  await page.getByLabel('Your name').fill('Pia');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  for (const [index, { word }] of words.entries()) {
    await sees(page, `Word ${index + 1} of 2`);
    await expectFit(page);
    await settled(page);
    await guess(page, word);
    await page.locator('[data-onward]:focus').waitFor();
    await expectFit(page);
    await settled(page);
    await page.keyboard.press('Enter');
  }
  await sees(page, 'You got 2 of 2');
  await expectAccessible(page);
});
