import {
  clock,
  guesses,
  guest,
  joinByApi,
  named,
  serveHere,
  visitor,
  word,
} from '../../frontend/src/testing/set-up';
import { solving } from '../testing/hashi';
import { screens, visit } from './testing/browser';
import { expectAccessible, expectFit } from './testing/checks';
import { board, boardIdOn, build } from './testing/hashi';
import { codeOf, field, gameOf, inLobby, join, region, sessionOf } from './testing/online';
import { button, guess, press, sees, seesHeading, startMatch } from './testing/player';

const server = await serveHere();

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const lane = (page, text) =>
  page
    .getByRole('list', { name: /^Racers/ })
    .getByRole('listitem')
    .filter({ hasText: text });
const bridgesOn = (page) => page.locator('[data-bridge]');

async function newRoom() {
  const page = await visit(`${server.url}/rooms`, screens.phone);
  await press(radio(page.getByRole('group', { name: 'Game' }), 'Hashi'));
  return page;
}

test('a race of three: a countdown, progress without bridges, places and a rematch', async () => {
  const ann = await newRoom();
  for (const name of ['7×7', 'Other', 'easy', '5 min']) await press(radio(ann, name));
  await field(ann, 'Width').selectOption('5');
  await press(button(ann, 'Create the room'));
  await inLobby(ann);
  const watcher = await visit(`${server.url}/rooms`);
  await sees(watcher, 'Hashi · 5×7, easy · 5 min · for places');
  const bob = await join(ann.url(), 'Bob');
  const cy = await joinByApi(server.url, codeOf(ann), 'Cy');
  await region(ann, 'Racers').getByText('3/10').waitFor();

  await press(button(ann, 'Begin'));
  await ann.waitForURL(/games/);
  const game = gameOf(ann);
  await watcher.goto(ann.url());
  const solution = solving(await boardIdOn(ann));
  await ann.keyboard.press('ArrowRight');
  expect(await ann.evaluate(() => document.activeElement.ariaLabel)).toMatch(/^Row 1,/);
  await cy.play(game, solution[0]);
  await lane(watcher, /Cy.* [1-9]\d?%/).waitFor();
  await sees(watcher, 'All bridges stay hidden.');
  expect([await bridgesOn(watcher).count(), await bridgesOn(ann).count()]).toEqual([0, 0]);

  await build(bob, solution);
  await sees(bob, /You take place 1 in 0:\d\d! The others race on\./);
  await button(bob, 'Leave the game').waitFor();
  await ann
    .getByRole('log')
    .getByText(`${named('Bob')} takes place 1`)
    .waitFor();

  await sees(ann, 'Place 2 is still open.');
  await build(ann, solution.slice(0, 1));
  await lane(bob, /Guest.* [1-9]\d?%/).waitFor();
  await ann.reload();
  await build(ann, solution.slice(1));
  await sees(ann, 'You take place 2');
  await cy.play(game, { type: 'resign' });

  await sees(ann, `${named('Bob')} wins!`);
  const rows = await ann.getByRole('table').locator('tbody tr').allTextContents();
  expect(rows.map((row) => row.replace(/0:\d\d$/, ' solved'))).toEqual([
    `1${named('Bob')} solved`,
    '2You solved',
    `3${named('Cy')}resigned`,
  ]);
  await seesHeading(watcher, 'The solution');
  expect(await bridgesOn(watcher).count()).toBe(solution.length);
  await expectAccessible(ann);
  await press(button(ann, 'Share or print'));
  await sees(ann, (await cy.game(game.id)).view.boardId);
  await press(button(ann, 'Close'));

  await press(button(ann, 'Rematch'));
  await press(button(bob, 'Rematch'));
  await cy.post(`/rooms/${(await cy.game(game.id)).roomCode}/rematch`).expect(200);
  await ann.getByRole('timer', { name: 'Seconds to the start' }).waitFor();
  expect(await board(ann).count()).toBe(0);
});

test('ten racers, a 10×10 board and its tools fit a phone', async () => {
  const ann = await newRoom();
  await press(button(ann, 'Create the room'));
  await inLobby(ann);
  for (let seat = 2; seat < 10; seat++)
    await joinByApi(server.url, codeOf(ann), `Bartholomew the ${seat}th`);
  await region(ann, 'Racers').getByText('9/10').waitFor();
  await press(button(ann, 'Add a computer'));
  await field(ann, 'Computer 10').selectOption('expert');
  await expectAccessible(ann);
  await press(button(ann, 'Begin'));

  await board(ann).waitFor();
  await expectFit(ann);
  expect((await board(ann).boundingBox()).height).toBeGreaterThan(300);
});

test('Hashi settles a tiebreak against the computer, and the replay and the coach go over it', async () => {
  // With one word in the list, the computer's choice is known.
  const teacher = await guest(server.url, 'Teacher');
  const { body: list } = await teacher
    .post('/dictionaries?name=One&language=en', 'clock')
    .type('text/plain')
    .expect(201);
  const page = await visit(server.url, screens.phone);
  // The choice is remembered, and one device still gets its match.
  await startMatch(page, 'friend', ['Hashi']);
  const player = visitor(server.url, (await sessionOf(page)).token);
  const settings = { rounds: 2, tiebreaker: 'hashi', dictionary: list.id };
  const game = await player.start({ opponent: 'computer', level: 'expert', settings });
  await player.play(game, word('clock'), guesses(clock.tiebreak.slice(0, -1)));
  await page.goto(`${server.url}/games/${game.id}`);
  await guess(page, clock.tiebreak.at(-1));

  await sees(page, 'Tiebreak! Solve this board first for a Sweep');
  await page.getByRole('timer', { name: 'Time left' }).waitFor();
  const solution = solving(await boardIdOn(page));
  // Clicking them all might take longer than the computer needs.
  const others = solution.slice(1);
  await player.play(
    game,
    others.map((move) => ({ type: 'tiebreak', move })),
  );
  await lane(page, /Computer [1-9]\d?%/).waitFor();
  await build(page, solution.slice(0, 1));
  await sees(page, /You solved the Hashi board first, in 0:\d\d\./);
  await seesHeading(page, 'Sweep');
  await expectFit(page);

  await page.goto(`${server.url}/games/${game.id}/replay?move=9999`);
  await sees(page, 'You solved the Hashi board first');
  await expectAccessible(page);
  await page.goto(`${server.url}/games/${game.id}/review`);
  await seesHeading(page, 'The turning point');
});
