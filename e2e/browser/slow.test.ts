import { dayMs } from '@reverse-hangman/shared/games/daily';
import { account, clock, named } from '../../frontend/src/testing/set-up';
import { clockAhead } from '../testing/clock';
import { scratchFolder, startServer } from '../testing/processes';
import { screens, visitAs } from './testing/browser';
import { expectAccessible, expectFit } from './testing/checks';
import { field, gameOf, link, region } from './testing/online';
import {
  button,
  guess,
  openPage,
  press,
  sees,
  seesHeading,
  seesKey,
  submitWord,
} from './testing/player';

const leaves = 'You can leave. We tell you when it is your turn.';

/** One visit, in a browser that has forgotten all but who its player is. */
async function sitting(player, path, screen, play) {
  const page = await visitAs(player, path, screen);
  await play(page);
  await page.context().close();
}

const takeTurn = (page, opponent) =>
  press(region(page, 'Your turn').getByRole('link').filter({ hasText: opponent }));

async function passOn(page, word) {
  await press(button(page, 'Next round'));
  await submitWord(page, word);
  await sees(page, leaves);
}

test('two who are never online together play a rated match over days and restarts', async () => {
  const DATA_DIR = scratchFolder();
  let server = await startServer({ DATA_DIR });
  const [ann, bob] = [await account(server.url, 'Ann'), await account(server.url, 'Bob')];
  async function restartOnDay(day) {
    await server.kill('SIGKILL');
    server = await startServer({ DATA_DIR, ...clockAhead(day * dayMs) });
    ann.url = bob.url = server.url;
  }
  let invitation, game;

  await sitting(ann, '/', screens.phone, async (page) => {
    await openPage(page, 'Invite somebody');
    await press(page.getByRole('switch', { name: 'Rated' }));
    await page.getByLabel('Your first word').fill('clock');
    await sees(page, "That's a word!");
    await expectAccessible(page);
    await press(button(page, 'Get the link'));
    invitation = new URL(await field(page, 'Link to send').inputValue()).pathname;
  });

  await sitting(bob, invitation, screens.desktop, async (page) => {
    await sees(page, '3 days a turn · rated · English');
    await expectAccessible(page);
    await press(button(page, 'Accept and play'));
    await guess(page, clock.hanged);
    await passOn(page, 'clock');
    game = gameOf(page);
  });

  await restartOnDay(2);
  await sitting(ann, '/', screens.phone, async (page) => {
    await sees(page, /Reverse Hangman · \d (days|d \d+ h) left/);
    await expectAccessible(page);
    await takeTurn(page, 'Bob');
    await sees(page, `${named('Bob')} has played your word.`);
    await press(button(page, 'Watch how they did'));
    await sees(page, `${named('Bob')} hits L and loses a life.`);
    await sees(page, `${named('Bob')} scores 0 points.`);
    await expectFit(page);
    await press(button(page, 'Next round'));
    const quick = await button(page, 'Quick opening').boundingBox();
    const figure = await page.locator('svg g[data-mood]').first().boundingBox();
    expect(quick.x > figure.x + figure.width || quick.x + quick.width < figure.x).toBe(true);
    await guess(page, clock.goalUnhurt);
    await press(button(page, /^Bank/));
    await passOn(page, 'clock');
    await expectFit(page);
  });

  await restartOnDay(4);
  await sitting(bob, '/', screens.desktop, async (page) => {
    await takeTurn(page, 'Ann');
    await press(button(page, 'Skip ahead'));
    await sees(page, `${named('Ann')} scores 3 points.`);
    await press(button(page, 'Next round'));
    await guess(page, 'c');
    await seesKey(page, 'c', 'in the word');
  });
  // A turn may take several sittings, and the second shows nothing twice.
  await sitting(bob, `/games/${game.id}`, screens.desktop, async (page) => {
    await guess(page, 'lo');
    await passOn(page, 'clock');
  });

  await sitting(ann, '/', screens.desktop, async (page) => {
    await takeTurn(page, 'Bob');
    await press(button(page, 'Skip ahead'));
    await press(button(page, 'Next round'));
    await guess(page, clock.hanged);
    await press(button(page, 'See the result'));
    await sees(page, 'You win!');
    await sees(page, 'Ann +162 from 1500 to 1662');
  });

  await restartOnDay(6);
  await sitting(bob, `/games/${game.id}`, screens.desktop, async (page) => {
    await sees(page, `${named('Ann')} has played your word.`);
    await press(button(page, 'Skip ahead'));
    await press(button(page, 'See the result'));
    await sees(page, 'Bob -162 from 1500 to 1338');
    await press(link(page, 'Rematch'));
    await press(button(page, 'Send the invitation'));
    await seesHeading(page, `${named('Ann')} is invited`);
    await sees(page, '3 days a turn · rated · English');
  });

  const ratingsOf = async ({ id }) => (await ann.get(`/players/${id}`).expect(200)).body.ratings;
  for (const [player, rating] of [
    [ann, 1662],
    [bob, 1338],
  ]) {
    expect(await ratingsOf(player)).toMatchObject({
      slow: { rating: expect.closeTo(rating, 0), games: 1 },
      'reverse-hangman': { rating: 1500, games: 0 },
    });
  }
});
