import {
  clock,
  guesses,
  named,
  onlineMatch,
  serveHere,
  word,
} from '../../frontend/src/testing/set-up';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { codeOf, field, host, knock, link, seesTitle } from './testing/online';
import { button, guess, press, sees, seesHeading, submitWord, wordField } from './testing/player';

const server = await serveHere();

test('one against one: joined by code, played to the end, and again with sides swapped', async () => {
  const ann = await host(server.url, 'Ann', screens.desktop, ['2', '120 s']);
  const bob = await visit(server.url, screens.phone);
  await field(bob, 'Got a code?').fill(codeOf(ann).toLowerCase().replace(/^.../, '$& '));
  await press(button(bob, 'Join by code'));
  await knock(bob, 'Bob');
  await sees(bob, `Waiting for ${named('Ann')} to begin.`);
  await press(button(ann, 'Begin'));

  await seesTitle(ann, 'Your turn! Round 1 of 2');
  await seesTitle(bob, 'Round 1 of 2');
  await expectAccessible(bob);
  await press(button(bob, 'Reactions'));
  await expectAccessible(bob);
  await press(button(bob, 'Good luck!'));
  await ann.getByRole('log', { name: 'Reactions' }).getByText('Good luck!').waitFor();
  await submitWord(ann, 'clock');
  await seesTitle(bob, 'Your turn! Round 1 of 2');
  await seesTitle(ann, 'Round 1 of 2');
  await ann.getByRole('img', { name: /Your secret: clock/ }).waitFor();
  expect(await bob.getByRole('img', { name: /Your secret/ }).count()).toBe(0);
  expect(await bob.getByRole('switch', { name: 'Suggest' }).count()).toBe(0);
  await guess(bob, clock.goalHurt);
  await press(button(bob, /^Bank 1 point/));

  // Nobody presses "Next round": the clock is running, so the page moves on by itself.
  await Promise.all([
    sees(bob, 'Your turn: the clock is running!'),
    sees(ann, `${named('Bob')} scores 1 point.`),
  ]);
  await expectNoScrolling(bob);
  await submitWord(bob, 'clock');
  await guess(ann, clock.hanged);
  for (const page of [ann, bob]) await press(button(page, 'See the result'));
  await sees(ann, `${named('Bob')} wins!`);
  await sees(bob, 'You win!');

  const first = ann.url();
  await press(button(ann, 'Rematch'));
  await sees(bob, 'The other side wants a rematch!');
  await expectAccessible(bob);
  await press(button(bob, 'Rematch'));
  await wordField(bob).waitFor();
  await sees(ann, `${named('Bob')} is choosing a word.`);
  expect(ann.url()).not.toBe(first);

  await ann.goBack();
  await press(link(ann, 'Return to your game'));
  await sees(ann, `${named('Bob')} is choosing a word.`);
});

test('with two teams of four, every phase fits a phone', async () => {
  const others = Array.from('1234567', (number) => `Wolfeschlegelsteinhaus ${number}`);
  const { players, game, path } = await onlineMatch(server.url, ['Ann', ...others]);
  const [, rival, teammate] = players;
  const ann = await visitAs(players[0], path, screens.phone);
  await ann.getByRole('timer').waitFor();
  await expectNoScrolling(ann);
  const fits = (arrival) => arrival.then(() => expectNoScrolling(ann));

  await teammate.play(game, word('clock'));
  await rival.play(game, guesses(clock.goalHurt));
  await fits(button(ann, /^Bank/).waitFor());
  await rival.play(game, { type: 'bank' });
  await fits(seesHeading(ann, 'Sweep'));
  await rival.play(game, word('clock'));
  await fits(ann.getByRole('switch', { name: 'Suggest' }).waitFor());
  await press(ann.getByRole('switch', { name: 'Suggest' }));
  await guess(ann, 'z');
  await button(ann, /^Z, suggested/).waitFor();
  await expectAccessible(ann);
  await teammate.play(game, guesses(clock.tiebreak));
  await fits(sees(ann, 'Pick your champion'));
  await expectAccessible(ann);
  const throws = (hand) => rival.play(game, { type: 'tiebreak', move: { type: 'throw', hand } });
  await throws('rock');
  await press(button(ann, 'Rock'));
  await fits(sees(ann, 'A draw.'));
  await throws('rock');
  await press(button(ann, 'Paper'));
  await fits(seesHeading(ann, 'Sweep'));
});
