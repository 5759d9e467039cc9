import { guesses, guest, recorded, serveHere, word } from '../../frontend/src/testing/set-up';
import { screens, visitAs } from './testing/browser';
import { expectFit } from './testing/checks';
import { guess, press, sees, seesHeading } from './testing/player';

const server = await serveHere();

const balloon = (page) => page.locator('[data-drawing=balloon]');

/** Neither in what is drawn, nor in what is shown or read out. The games keep their names. */
async function expectNoGallows(page) {
  expect(await page.locator('[data-material]').count()).toBe(0);
  const said = await page.locator('body').ariaSnapshot();
  expect(said).not.toMatch(/gallows|noose|hang(?!man|e\b)|galgen(?!raten)|hängt/i);
}

test.each([
  ['en', 'Out of air'],
  ['de', 'Luft raus'],
])('in %s, a lost round has no gallows, nor has its replay or review', async (locale, stamp) => {
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start({ settings: { rounds: 2, drawing: 'balloon' } });
  await ann.play(game, [word('clock'), ...guesses('a')]);
  const page = await visitAs(ann, `/games/${game.id}`, { ...screens.phone, locale });
  await balloon(page).waitFor();
  await expectNoGallows(page);
  await expectFit(page);

  await ann.play(game, [...guesses('clo'), word('clock'), ...guesses('clo')]);
  await recorded(ann, game);
  for (const place of ['', '/replay', '/review']) {
    await page.goto(`${server.url}/games/${game.id}${place}`);
    if (place === '/replay') await page.getByRole('slider').press('End');
    await sees(page, stamp);
    await expectNoGallows(page);
  }
});

test("an own list has a balloon for each life, for a spectator too, unless one's own choice differs", async () => {
  const [ann, bob] = [await guest(server.url, 'Ann'), await guest(server.url, 'Bob')];
  const list = await ann.post('/dictionaries?language=en').type('text').send('clock');
  const settings = { dictionary: list.body.id, lives: 12 };
  const game = await ann.start({ kind: 'hangman', opponent: 'none', settings });
  const page = await visitAs(ann, `/games/${game.id}`, screens.phone);
  await balloon(page).waitFor();
  expect(await page.locator('[data-balloon]').count()).toBe(12);
  await guess(page, 'abdefghijmn');
  await page.getByRole('img', { name: 'Lives: 1 of 12' }).waitFor();
  expect(await page.locator('[data-balloon]').count()).toBe(1);
  await guess(page, 'p');
  await seesHeading(page, 'Splash!');
  await expectNoGallows(page);

  const watcher = await visitAs(bob, `/games/${game.id}`);
  await balloon(watcher).waitFor();
  await expectNoGallows(watcher);
  await watcher.goto(`${server.url}/settings`);
  await press(watcher.getByRole('radio', { name: 'Gallows' }));
  await watcher.goBack();
  await seesHeading(watcher, 'Hanged');
  expect(await balloon(watcher).count()).toBe(0);
});
