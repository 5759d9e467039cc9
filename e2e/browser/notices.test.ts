import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { account, named, onlineMatch, serveHere, word } from '../../frontend/src/testing/set-up';
import { screens, visitAs } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { button, press, sees, wordField } from './testing/player';

const { url } = await serveHere();

const note = (page, name = 'Notice') => page.getByRole('complementary', { name, exact: true });
const noticesOf = async (player) => (await player.get('/notices').expect(200)).body.items;

/** The end of the last round may come before the result. */
async function seesRating(page, text) {
  const onward = button(page, 'See the result');
  await onward.or(page.getByText(text)).first().waitFor();
  if (await onward.isVisible()) await press(onward);
  await sees(page, text);
}

/** Ann has resigned, and asks for a rematch once Bob is on another page. */
async function askForRematch(bobsPath, screen) {
  const { players, game, path } = await onlineMatch(url, ['Ann', 'Bob']);
  await players[0].play(game, { type: 'resign' });
  const bob = await visitAs(players[1], await bobsPath(players[1]), screen);
  const ann = await visitAs(players[0], path);
  await press(button(ann, 'Rematch'));
  return { ann, bob, players };
}

test('a rematch is offered on any page, and one press begins it', async () => {
  const { ann, bob } = await askForRematch(() => '/leaderboard', screens.desktop);
  await note(bob)
    .getByText(`${named('Ann')} wants a rematch.`)
    .waitFor();
  await expectAccessible(bob);

  await press(button(bob, 'Play'));
  await wordField(bob).waitFor();
  await sees(ann, `${named('Bob')} is choosing a word.`);
  await note(bob).waitFor({ state: 'detached' });
});

test('on a phone, in German, the offer leaves a game in play alone, and can be dismissed', async () => {
  const inAnotherGame = async (player) =>
    `/games/${(await player.play(await player.start(), word('clock'))).id}`;
  const { bob, players } = await askForRematch(inAnotherGame, { ...screens.phone, locale: 'de' });
  const offer = note(bob, 'Mitteilung');
  await offer.getByText(`${named('Ann')} möchte eine Revanche.`).waitFor();
  await expectNoScrolling(bob);
  await expectAccessible(bob);
  const [{ y, height }, main] = [
    await offer.boundingBox(),
    await bob.locator('main').boundingBox(),
  ];
  expect(y + height).toBeLessThanOrEqual(main.y);
  expect(await offer.locator(':focus').count()).toBe(0);

  await press(button(bob, 'Ausblenden'));
  await offer.waitFor({ state: 'detached' });
  await eventually(async () => expect(await noticesOf(players[1])).toEqual([]));
});

test("a new rating arrives by itself, on the game's page or any other, and outlasts a reload", async () => {
  const players = [await account(url, 'Cat'), await account(url, 'Dan')];
  for (const player of players) await player.post('/queue', { kind: 'reverse-hangman' });
  const game = await eventually(async () => {
    const [found] = (await players[0].get('/games')).body.items;
    expect(found).toBeDefined();
    return found;
  });
  const [wordmaster, guesser] = game.yourSeats[0] === 0 ? players : players.toReversed();
  await wordmaster.play(game, word('clock'));
  await guesser.play(game, { type: 'guess', letter: 'z' });
  const cat = await visitAs(players[0], `/games/${game.id}`, screens.phone);
  const dan = await visitAs(players[1], '/', screens.phone);
  await sees(cat, 'Round 1 of 4');
  await sees(dan, 'Return to your game');

  await players[1].play(game, { type: 'resign' });
  await note(dan).getByText('Your new rating in Reverse Hangman: 1338 (-162)').waitFor();
  await dan.getByText('Return to your game').waitFor({ state: 'detached' });
  await expectAccessible(dan);
  await seesRating(cat, 'Cat +162 from 1500 to 1662');

  // What the game's page has shown is not told again.
  await eventually(async () => expect(await noticesOf(players[0])).toEqual([]));
  await cat.reload();
  await seesRating(cat, 'Cat +162 from 1500 to 1662');
  await dan.reload();
  await note(dan).getByText('1338').waitFor();
});
