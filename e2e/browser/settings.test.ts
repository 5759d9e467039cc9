import { serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, press, seesHeading, submitWord } from './testing/player';

const server = await serveHere();

const choice = (page, setting, name) =>
  page.getByRole('group', { name: setting }).getByRole('radio', { name, exact: true });

/** What the theme, the palette and the setting for motion each change. */
const looksOf = (page) =>
  page.getByRole('link', { name: 'Back to the start' }).evaluate((link) => ({
    board: getComputedStyle(document.body).backgroundColor,
    marker: getComputedStyle(link).backgroundColor,
    moves: getComputedStyle(link).transitionDuration !== '0s',
  }));

test('theme, palette and motion change at once in every tab, and are kept', async () => {
  const page = await visit(server.url, { ...screens.desktop, colorScheme: 'dark' });
  const other = await page.context().newPage();
  await other.goto(`${server.url}/no/such/page`);
  const onDevice = await looksOf(other);
  expect(onDevice).toEqual({
    board: 'rgb(23, 27, 26)',
    marker: 'rgb(155, 209, 255)',
    moves: false,
  });

  await press(page.getByRole('link', { name: 'Settings' }));
  await seesHeading(page, 'Settings');
  await press(choice(page, 'Theme', 'Whiteboard'));
  await press(choice(page, 'Motion', 'On'));
  await press(choice(page, 'Colours', 'Colour-blind'));
  await other.locator('html[data-palette=colour-blind]').waitFor();
  const chosen = { board: 'rgb(223, 227, 230)', marker: 'rgb(0, 89, 156)', moves: true };
  expect(await looksOf(other)).toEqual(chosen);
  await other.reload();
  expect(await looksOf(other)).toEqual(chosen);

  // On a board that the device forces to be black, drawings are in chalk whatever was chosen.
  await other.emulateMedia({ forcedColors: 'active' });
  const underline = await other.evaluate(
    () => getComputedStyle(document.querySelector('h1 svg')).color,
  );
  expect(underline).toBe('rgb(143, 208, 255)');
  await other.emulateMedia({ forcedColors: 'none' });

  await press(choice(page, 'Colours', 'Standard'));
  await press(choice(page, 'Theme', 'As my device'));
  await press(choice(page, 'Motion', 'As my device'));
  await other.locator('html:not([data-motion])').waitFor();
  expect(await looksOf(other)).toEqual(onDevice);
  await expectAccessible(page);
});

test('sound is off at first, and once on gives a sample and tells a hit', async () => {
  const page = await visit(server.url);
  await page.evaluate(() => {
    window.pitches = [];
    OscillatorNode.prototype.start = function () {
      window.pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => undefined;
  });
  await press(button(page, /on this device$/));
  await submitWord(page, 'clock');
  await press(button(page, 'Z'));
  await button(page, 'Z, crossed out').waitFor();
  await press(page.getByRole('link', { name: 'Settings' }));
  expect(await choice(page, 'Sound', 'Off').isChecked()).toBe(true);
  await expectAccessible(page);
  expect(await page.evaluate(() => window.pitches)).toEqual([]);

  await press(choice(page, 'Sound', 'On'));
  await page.waitForFunction(() => window.pitches.length > 0);
  expect(await page.evaluate(() => window.pitches.splice(0))).toEqual([523, 659, 784, 1047]);
  await press(button(page, 'Close'));
  await press(button(page, 'C'));
  await page.waitForFunction(() => window.pitches.length > 0);
  expect(await page.evaluate(() => window.pitches)).toEqual([220, 165]);

  // Safari lets sound start only while a gesture is being handled.
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.startedBy = window.event?.type;
      }
    };
  });
  await page.reload();
  await press(button(page, 'Y'));
  await button(page, 'Y, crossed out').waitFor();
  expect(await page.evaluate(() => window.startedBy)).toBe('click');

  // A browser with no means of sound stays silent, in the console too.
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete Navigator.prototype.userActivation;
  });
  await page.goto(`${server.url}/settings`);
  expect(await choice(page, 'Sound', 'On').isChecked()).toBe(true);
  await press(choice(page, 'Sound', 'Off'));
  await press(choice(page, 'Sound', 'On'));
  await press(choice(page, 'Sound', 'Off'));
});

test('the villain’s speech is typed until the typewriter is switched off in mid-game', async () => {
  const page = await visit(`${server.url}/villain`, {
    ...screens.phone,
    reducedMotion: 'no-preference',
  });
  // Keystrokes never come, so a line that is being typed stays unwritten.
  await page.addInitScript(() => (window.setInterval = () => 0));
  await page.reload();
  await press(button(page, 'Challenge him'));
  await submitWord(page, 'zxqjvk');
  const speech = page.locator('main p[aria-hidden]:not([role])');
  const unwritten = speech.locator('span');
  await unwritten.filter({ hasText: /\w/ }).waitFor({ state: 'attached' });

  const game = page.url();
  await press(page.getByRole('link', { name: 'Settings' }));
  await press(choice(page, 'Typewriter', 'Off'));
  expect(page.url()).toBe(game);
  // The tap has cut this line short in any case.
  await page.reload();
  await speech.filter({ hasText: /\w/ }).waitFor();
  expect(await unwritten.textContent()).toBe('');
});
