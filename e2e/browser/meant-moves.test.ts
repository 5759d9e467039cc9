import { visitor, guesses, word } from '../testing/players';
import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { gameOf, sessionOf } from './testing/online';
import {
  button,
  clock,
  guess,
  playRound,
  press,
  recordMoves,
  sees,
  seesHeading,
  seesKey,
  settled,
  startMatch,
  wordField,
} from './testing/player';

const { url } = await startServer();
const sameOnAnotherDevice = async (page) => visitor(url, (await sessionOf(page)).token);

test('a letter tapped offline is not played on the next word, and the player is told', async () => {
  expectFailedRequests(/net::ERR_|status of 409/);
  const page = await visit(url, screens.phone);
  await startMatch(page, 'friend');
  await playRound(page, 'clock', 'z');
  await seesKey(page, 'z');
  await page.context().setOffline(true);
  await guess(page, 'e');

  const elsewhere = await sameOnAnotherDevice(page);
  await elsewhere.play(gameOf(page), guesses(clock.hanged), word('planet'));
  await page.context().setOffline(false);
  await sees(page, 'That came too late');
  expect((await elsewhere.game(gameOf(page).id)).view).toMatchObject({ round: 2, guessed: [] });
});

test('a tap or an Enter that follows the letter at the goal makes no decision', async () => {
  const page = await visit(url, screens.phone);
  await page.clock.install();
  await startMatch(page, 'friend');
  await playRound(page, 'clock');
  await settled(page);
  await page.keyboard.type(clock.goalUnhurt.slice(0, -1));
  await seesKey(page, clock.goalUnhurt.at(-2));

  // The page's time stands still but for the 0.45 s, however slow the machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.keyboard.type(clock.goalUnhurt.at(-1));
  const bank = button(page, /^Bank/);
  const { x, y, width, height } = await bank.boundingBox();
  const moves = recordMoves(page);
  await page.clock.runFor(450);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await bank.press('Enter');

  await page.clock.resume();
  await press(button(page, /^Continue/));
  await guess(page, 'xyz');
  await seesHeading(page, 'Royal Sweep');
  expect(moves[0].type).toBe('continue');
});

test('a start whose answer is lost, and which is tried again, makes one game', async () => {
  expectFailedRequests(/net::ERR_/);
  const page = await visit(url);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/api/v1/games', loseAnswer, { times: 1 });
  await press(button(page, /on this device$/));
  await page.getByRole('alert').waitFor();
  await press(button(page, /on this device$/));
  await wordField(page).waitFor();

  const { body } = await (await sameOnAnotherDevice(page)).get('/games');
  expect(body.items).toMatchObject([gameOf(page)]);
});
