import { within } from '@testing-library/dom';
import { open } from '../../testing/page';
import { account, guesses, lobby, named, recorded, serveHere } from '../../testing/set-up';

const { url } = await serveHere();

async function slowGame(loser, winner) {
  const terms = { kind: 'reverse-hangman', days: 3, rated: true, to: winner.id, word: 'clock' };
  const { id } = (await loser.post('/invitations', terms).expect(201)).body;
  const game = (await winner.post(`/invitations/${id}/accept`).expect(201)).body;
  await winner.play(game, guesses('z'));
  return recorded(winner, await loser.play(game, { type: 'resign' }));
}

// Each test takes up where the one before it stopped.
let ann, robo;

test('an empty ladder leads to an invitation', async () => {
  const page = await open(`${url}/leaderboard?kind=slow`);
  await page.sees('Nobody has finished a rated slow game yet');
  expect(page.queryByRole('link', { name: 'Play ranked' })).toBeNull();
  const main = within(page.getByRole('main'));
  expect(main.getByRole('link', { name: 'Invite somebody' }).pathname).toBe('/invite');
  await page.press('Bots', 'radio');
  await page.sees('No bot has finished a rated game here yet');
});

test('people and bots are on slow ladders of their own, which a reload keeps', async () => {
  [ann, robo] = [await account(url, 'Ann'), await account(url, 'Robo', { bot: true })];
  await slowGame(await account(url, 'Bob'), ann);
  await slowGame(robo, ann);

  const page = await open(`${url}/leaderboard`);
  await page.press('Slow games', 'radio');
  await page.findByRole('row', { name: '1 Ann 1662 provisional 1' });
  expect(page.text()).not.toContain('Robo');
  await page.press('Bots', 'radio');
  await page.goto(page.url());
  await page.findByRole('row', { name: /^1 Robo BOT \d+ provisional 1$/ });
  expect(page.text()).not.toContain('Ann');
});

test('a profile has the slow rating, and says who is a bot', async () => {
  const page = await open(`${url}/players/${ann.id}`);
  await page.sees(/Slow games 1662\?/);
  expect(page.text()).not.toMatch(/no rated games yet|A program plays/);
  await page.goto(`${url}/players/${robo.id}`);
  await page.sees('BOT A program plays this account.');
});

test('a bot is marked in a room, and in what is said of its game', async () => {
  const { players, code, path } = await lobby(url, ['Cat']);
  await robo.post(`/rooms/${code}/players`).expect(200);
  const page = await open(url + path, { as: players[0] });
  await page.sees('Robo BOT');

  const { id } = await slowGame(ann, robo);
  await page.goto(`${url}/games/${id}/replay`);
  await page.sees(`${named('Robo')} (bot)`);
});

test('a game against the computer tells the solo rating, which the profile puts on a ladder', async () => {
  const eve = await account(url, 'Eve');
  const terms = { kind: 'reverse-hangman', opponent: 'computer', level: 'expert' };
  const game = (await eve.post('/games', terms).expect(201)).body;
  await recorded(eve, await eve.play(game, { type: 'resign' }));

  const page = await open(`${url}/games/${game.id}`, { as: eve });
  await page.press('Solo rating 1469 (-31)', 'link');
  await page.sees(/Solo rating 1469\?.*after 1 game against the computer/);
  await page.sees(/Computer: Hard 1700.*Eve.* 1469.*Computer: Medium 1400/);
  expect(page.text()).not.toContain('no rated games yet');
});
