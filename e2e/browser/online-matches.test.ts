import { guesses, word } from '../testing/players';
import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import {
  codeOf,
  duel,
  field,
  gameOf,
  host,
  inLobby,
  join,
  joinByApi,
  knock,
  link,
  named,
  region,
  seesTitle,
} from './testing/online';
import {
  button,
  clock,
  guess,
  key,
  playRound,
  press,
  sees,
  seesHeading,
  seesKey,
  startMatch,
  submitWord,
  wordField,
} from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

test('one against one: joined by code, played to the end, and again with sides swapped', async () => {
  const ann = await host(server.url, 'Ann', screens.desktop, ['2']);
  const bob = await visit(server.url, screens.phone);
  await field(bob, 'Room code').fill(codeOf(ann).toLowerCase().replace(/^.../, '$& '));
  await press(button(bob, 'Join by code'));
  await knock(bob, 'Bob');
  await sees(bob, `Waiting for ${named('Ann')} to begin.`);
  await press(button(ann, 'Begin'));

  await seesTitle(ann, 'Your turn! Round 1 of 2');
  await seesTitle(bob, 'Round 1 of 2');
  await expectAccessible(bob);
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
}, 120_000);

test('two against two: suggestions, champions, a tiebreak and a spectator', async () => {
  const ann = await host(server.url, 'Ann', screens.desktop, ['2', '120 s']);
  const room = ann.url();
  const bob = await join(room, 'Bob', screens.phone);
  const cat = await join(room, 'Cat');
  const dan = await join(room, 'Dan');
  await press(button(ann, 'Begin'));
  await wordField(cat).waitFor();
  const eve = await visit(room);
  await knock(eve, 'Eve');
  await sees(eve, 'Team 1 is choosing a word.');
  await sees(ann, '1 watching');
  await submitWord(cat, 'clock');
  await ann.getByRole('img', { name: /Your secret: clock/ }).waitFor();

  const suggesting = (page) => page.getByRole('switch', { name: 'Suggest' });
  await press(suggesting(bob));
  await guess(bob, 'a');
  await press(suggesting(dan));
  await guess(dan, 'azx');
  await button(bob, `X, suggested by ${named('Dan')}`).waitFor();
  await button(dan, `A, suggested by ${named('Bob')} and ${named('Dan')}`).waitFor();
  await guess(dan, 'x');
  await key(bob, 'x').waitFor();
  await expectAccessible(bob);

  await press(suggesting(dan));
  await guess(dan, clock.tiebreak.slice(0, -1));
  for (const outsider of [ann, eve]) {
    await seesKey(outsider, 'l', 'in the word');
    expect(await button(outsider, /suggested/).count()).toBe(0);
  }
  expect(await button(bob, /suggested/).getAttribute('aria-label')).toMatch(/^Z/);
  await press(suggesting(bob));
  await guess(bob, 'o');

  await button(bob, 'Dan').waitFor();
  await expectAccessible(bob);
  await press(button(bob, 'Dan'));
  await sees(bob, `${named('Dan')} plays for your team.`);
  await seesTitle(bob, 'Round 1 of 2');
  expect(await button(bob, 'Rock').isDisabled()).toBe(true);
  await press(button(cat, 'Rock'));
  await sees(ann, `${named('Cat')} plays for your team.`);
  await sees(eve, `${named('Cat')} against ${named('Dan')}`);
  await press(button(dan, 'Paper'));
  await sees(eve, 'Team 2 scores 1 point.');

  await submitWord(dan, 'clock');
  await guess(ann, clock.hanged);
  for (const page of [bob, cat, eve]) await press(button(page, 'See the result'));
  await sees(bob, 'You win!');
  await sees(eve, 'Team 2 wins!');

  // One of each team asks, and the rematch takes everybody along.
  for (const page of [bob, cat]) await press(button(page, 'Rematch'));
  for (const page of [ann, eve]) await sees(page, 'Team 1 is choosing a word.');
  await wordField(dan).waitFor();
}, 120_000);

test('with two teams of four, every phase fits a phone', async () => {
  const ann = await host(server.url, 'Ann', screens.phone, ['2', '120 s']);
  const others = [];
  for (const number of [1, 2, 3, 4, 5, 6, 7]) {
    others.push(await joinByApi(server.url, codeOf(ann), `Wolfeschlegelsteinhaus ${number}`));
  }
  const [rival, teammate] = others;
  await press(button(ann, 'Begin'));
  await ann.getByRole('timer').waitFor();
  await expectNoScrolling(ann);
  const game = gameOf(ann);
  const fits = (arrival) => arrival.then(() => expectNoScrolling(ann));

  await teammate.play(game, word('clock'));
  await rival.play(game, guesses(clock.goalHurt));
  await fits(button(ann, /^Bank/).waitFor());
  await rival.play(game, { type: 'bank' });
  await fits(seesHeading(ann, 'Sweep'));
  await rival.play(game, word('clock'));
  await fits(ann.getByRole('switch', { name: 'Suggest' }).waitFor());
  await teammate.play(game, guesses(clock.tiebreak));
  await fits(sees(ann, 'Pick your champion'));
  const throws = (hand) => rival.play(game, { type: 'tiebreak', move: { type: 'throw', hand } });
  await throws('rock');
  await press(button(ann, 'Rock'));
  await fits(sees(ann, 'A draw.'));
  await throws('rock');
  await press(button(ann, 'Paper'));
  await fits(seesHeading(ann, 'Sweep'));
});

test("a letter that a teammate has just played is no error, and resigning is the team's", async () => {
  const ann = await host(server.url, 'Ann');
  const rival = await joinByApi(server.url, codeOf(ann), 'Bob');
  const teammate = await joinByApi(server.url, codeOf(ann), 'Cat');
  await press(button(ann, 'Begin'));
  await submitWord(ann, 'clock');
  await sees(ann, 'is crossing out letters');
  const game = gameOf(ann);
  await rival.play(game, guesses(clock.hanged));
  await rival.play(game, word('clock'));

  expectFailedRequests(/status of 422/);
  const overtake = async (route) => {
    await teammate.play(game, route.request().postDataJSON());
    await route.continue();
  };
  await ann.route('**/moves*', overtake, { times: 1 });
  await guess(ann, 'qz');
  await seesKey(ann, 'z');
  await seesKey(ann, 'q');
  expect(await ann.getByRole('alert').count()).toBe(0);

  await press(button(ann, 'Resign'));
  await sees(ann, 'You resign for your whole team.');
  await press(button(ann, 'Yes, resign'));
  await press(link(ann, 'Back to the lobby'));
  await inLobby(ann);
  await region(ann, 'Team 1').getByText('Cat').waitFor();
});

test('reactions reach the other side, until they are muted, which is remembered', async () => {
  const { ann, bob } = await duel(server.url, { bobScreen: screens.phone });
  const heard = (page) => page.getByRole('log', { name: 'Reactions' });
  const mute = bob.getByRole('switch', { name: 'Mute reactions' });
  async function react(text) {
    await press(button(ann, 'Reactions'));
    await press(button(ann, text));
    await heard(ann).getByText(text).waitFor();
  }

  await react('Good luck!');
  await heard(bob).getByText('Ann Good luck!').waitFor();
  await press(button(bob, 'Reactions'));
  await expectAccessible(bob);
  await press(mute);
  await bob.reload();
  await bob.getByRole('timer').waitFor();

  await react('Hmm…');
  await submitWord(ann, 'clock');
  await sees(bob, 'Pick a letter');
  expect(await heard(bob).textContent()).toBe('');
  await press(button(bob, 'Reactions'));
  expect(await mute.isChecked()).toBe(true);
});

test('somebody with the link to a game on one device follows it live', async () => {
  const players = await visit(server.url);
  await startMatch(players, 'friend');
  const spectator = await visit(players.url());
  await sees(spectator, '1 watching');
  const requests = [];
  spectator.on('request', (request) => request.url().includes('/api/') && requests.push(request));

  await playRound(players, 'clock', 'z');
  await seesKey(spectator, 'z');
  expect(requests).toEqual([]);
});
