import { answers, open } from '../../testing/page';
import { account, guest, serveHere } from '../../testing/set-up';

const { url } = await serveHere();

/** One that does not begin within a test. */
async function tournamentOf(host) {
  const request = { kind: 'ghost', minutes: 30, waitMinutes: 60 };
  return (await host.post('/tournaments', request).expect(201)).body.code;
}

const ownOf = async (host) => (await host.get('/tournaments?mine=true').expect(200)).body.items;

test.each([
  ['Reverse Hangman', { rounds: 2 }],
  ['Ghost', { rounds: 2, openings: true }],
  ['Hashi', { width: 7, difficulty: 'easy', timeLimitSeconds: 300 }],
])('a lost answer opens one tournament of %s, with short games', async (game, settings) => {
  const host = await guest(url, 'Ann');
  const page = await open(`${url}/tournaments/new`, { as: host });
  await page.press(game, 'radio');
  page.intercept(/^POST .*\/tournaments$/, answers.lost, { once: true });
  await page.press('Open the tournament');
  await page.sees('The server is not answering.');
  await page.press('Open the tournament');
  await page.seesHeading(`${game} tournament`);
  await page.findByRole('timer', { name: 'Begins in' });
  expect(await ownOf(host)).toMatchObject([{ status: 'waiting', minutes: 20, settings }]);
});

test('a guest is told that a public tournament needs an account, which then opens one', async () => {
  const visitor = await open(`${url}/tournaments/new`);
  await visitor.press('Public', 'radio');
  await visitor.sees('A public tournament needs an account.');
  expect(visitor.getByRole('button', { name: 'Open the tournament' }).disabled).toBe(true);

  const host = await account(url, 'Bea');
  const page = await open(`${url}/tournaments/new`, { as: host });
  await page.press('Public', 'radio');
  await page.press('Bots may join', 'switch');
  await page.press('Later', 'radio');
  await page.press('Open the tournament');
  await page.sees('Bots may play too.');
  expect(await ownOf(host)).toMatchObject([{ visibility: 'public', status: 'waiting' }]);
});

test('a newcomer must give a name, is told of a refusal, and can pause and go on', async () => {
  const page = await open(`${url}/t/${await tournamentOf(await guest(url))}`);
  await page.press('Join the tournament');
  await page.sees('Type a name first.');
  await page.fill('Your name', 'Cy');
  page.intercept(/^POST .*\/players$/, answers.problem(409, 'room-full'), { once: true });
  await page.press('Join the tournament');
  await page.sees('This tournament is full.');
  await page.press('Join the tournament');
  await page.sees('You are in!');
  expect(page.getByRole('link', { name: 'Big screen' }).target).toBe('_blank');
  await page.press('Take a break');
  await page.sees('You are taking a break.');
  await page.press('Play on');
  await page.sees('You are in!');
});

test('a long table shows its top and your own row, and the rest on demand', async () => {
  const players = await Promise.all(Array.from({ length: 23 }, () => guest(url)));
  const code = await tournamentOf(players[0]);
  for (const player of players) await player.post(`/tournaments/${code}/players`).expect(200);
  const { items } = (await players[0].get(`/tournaments/${code}/results?limit=100`)).body;
  const last = players.find(({ id }) => id === items.at(-1).player.id);

  const page = await open(`${url}/t/${code}`, { as: last });
  const rows = () => page.document.querySelectorAll('tbody tr');
  await page.until(() => expect(rows()).toHaveLength(21));
  expect(rows()[20].getAttribute('aria-current')).toBe('true');
  await page.press('Show more');
  await page.until(() => expect(rows()).toHaveLength(23));
  expect(page.queryByRole('button', { name: 'Show more' })).toBeNull();
});

test('only the host can delete a tournament, and who is looking at it is told', async () => {
  const host = await guest(url, 'Ann');
  const address = `${url}/t/${await tournamentOf(host)}`;
  const other = await open(address);
  await other.seesHeading('Ghost tournament');
  expect(other.queryByRole('button', { name: 'Delete the tournament' })).toBeNull();

  const page = await open(address, { as: host });
  await page.press('Delete the tournament');
  await page.press('Delete it');
  await page.seesHeading('Watch');
  await other.seesHeading('No such tournament');
});
