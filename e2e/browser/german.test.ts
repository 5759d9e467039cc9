import { serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit } from './testing/browser';
import { expectNoScrolling } from './testing/checks';
import { button, key, press, sees, seesKey } from './testing/player';

const server = await serveHere();

const speaks = (page, language) => page.locator(`html[lang=${language}]`).waitFor();

const language = (page, name) => page.getByRole('radio', { name });

const fetchedTexts = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => name.match(/(?<=\/assets\/)\w+(?=-.*\.json$)/) ?? []),
  );

test('an Austrian plays in German with German words, switches in mid-round, and keeps that choice', async () => {
  const page = await visit(server.url, { ...screens.phone, locale: 'de-AT' });
  await press(button(page, 'An diesem Gerät'));
  await speaks(page, 'de');
  expect(await fetchedTexts(page)).toEqual(['de']);
  expect(await page.locator('meta[name=description]').getAttribute('content')).toMatch(/^Galgen/);

  const word = page.getByRole('textbox', { name: 'Geheimes Wort' });
  await word.fill('Ebbe');
  await word.press('Enter');
  await sees(page, 'Zu wenige verschiedene Buchstaben');
  await word.fill('Brücke');
  await press(button(page, 'Festlegen'));
  await press(key(page, 'z'));
  await seesKey(page, 'z', 'gestrichen');
  await expectNoScrolling(page);

  const otherTab = await page.context().newPage();
  await otherTab.goto(`${server.url}/rooms`);
  await otherTab.getByLabel('Dein Code?').fill('ABC');

  await press(page.getByRole('link', { name: 'Einstellungen' }));
  await press(language(page, 'English'));
  await page.keyboard.press('x');
  await press(button(page, 'Close'));
  await seesKey(page, 'z');
  await speaks(page, 'en');
  await otherTab.waitForFunction(() => document.title === 'Find room · Reverse Hangman');
  expect(await otherTab.getByLabel('Got a code?').inputValue()).toBe('ABC');

  await page.keyboard.press('d');
  await seesKey(page, 'd');
  expect(await key(page, 'x').isEnabled()).toBe(true);
  await page.reload();
  await seesKey(page, 'd');
  expect(await fetchedTexts(page)).toEqual(['en']);
});
