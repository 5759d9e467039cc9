import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { clockAhead } from '../testing/clock';
import { visitor } from '../testing/players';
import { scratchFolder } from '../testing/processes';
import { answerTo } from './answers';
import { loadFolder } from './fixture';
import { password, playOut } from './playing';

/** The setting under which a server takes up a site's time where it ended, or so much later. */
export const clockOf = (site, laterMs = 0) => clockAhead(site.resumesAt + laterMs - Date.now());

/** The settings for a copy of a site's data folder. */
export function folderOf(site) {
  const DATA_DIR = scratchFolder();
  loadFolder(DATA_DIR, site.files);
  return { DATA_DIR, ...clockOf(site) };
}

const about = (number) => expect.closeTo(number, -0.5);
const byId = (one, other) => one.id.localeCompare(other.id);

/** Gives what turns an answer of the release into today's. Fields may have been added as well. */
function changesSinceRelease({ people, games, answers }) {
  const lastRanked = answers.find(({ question }) => question[1] === `/history/${games.at(-2)}`);
  const undeliveredRatings = lastRanked.answer.ratingChanges.map(({ rating }) => rating);

  function changed(key, value) {
    // Ratings grow less certain while a player is away, which also weighs on their next game.
    if (key === 'deviation' || undeliveredRatings.includes(value)) return about(value);
    // Prisma writes a number to 16 digits, and so the rating from which an undelivered game starts.
    if (key === 'before') return expect.closeTo(value, 9);
    // An outage moves a deadline, and an upload expires by the time of its files.
    if ((key === 'deadline' || key === 'expiresAt') && value) return expect.any(String);
    // Every game shows a player as they are now.
    if (value?.id === people.evelyn.id && 'guest' in value)
      return { ...value, name: 'Evelyn', guest: false };
    return /^seat\dNames$/.test(key) ? value.replace(/\bEve\b/, 'Evelyn') : value;
  }

  return (path, released) => {
    const answer = JSON.parse(JSON.stringify(released), changed);
    // Daily boards count only for their player.
    if (path === '/stats/times') answer.items = answer.items.filter(({ width }) => width !== 12);
    // Rooms now follow a rename or a deletion, and each outage is a change to them.
    if (path === '/rooms') answer.items = answer.items.map(({ players, version, ...room }) => room);
    if (path.startsWith('/rooms/')) answer.version = expect.any(Number);
    return answer;
  };
}

export async function expectSameAnswers(url, site) {
  const updated = changesSinceRelease(site);
  for (const id of site.games.slice(-2))
    await eventually(() => visitor(url).get(`/history/${id}`).expect(200));

  for (const { question, answer } of site.answers) {
    const [, path] = question;
    const [expected, found] = [updated(path, answer), await answerTo(url, site, question)];
    // The game that changed last comes first, and an outage changes those that have a clock.
    if (path === '/games') for (const { items } of [expected, found]) items.sort(byId);
    expect({ question, answer: found }).toMatchObject({ question, answer: expected });
  }
}

/** Passwords and tokens hold as they did, and the games and rooms go on into the history. */
export async function expectToGoOn(url, site) {
  const as = (name) => Object.assign(visitor(url, site.people[name].token), site.people[name]);
  const signIns = { ZOË: 201, Polite: 201, Rude: 401, Gone: 401, Banned: 403 };
  for (const [name, status] of Object.entries(signIns))
    await visitor(url).post('/sessions', { name, password }).expect(status);
  for (const token of Object.values(site.endedTokens))
    for (const path of ['/history', '/games']) await visitor(url, token).get(path).expect(401);

  const { body: room } = await as('polite').post(`/rooms/${site.lobby}/start`).expect(200);
  await as('ada').post(`/rooms/${site.lobby}/players`, { password: 'wrong' }).expect(403);
  expect((await as('zoe').game(room.gameId)).seats).toHaveLength(3);

  const fresh = await as('ada').start({ settings: { rounds: 2, dictionary: site.list } });
  const games = [...site.playing, { id: fresh.id, players: ['ada'], word: 'quince' }];
  for (const { id, players, word = 'planet' } of games)
    await playOut(players.map(as), { id }, [[word]]);

  const entries = `/dictionaries/${site.list}/entries`;
  const { items } = (await as('ada').get(entries).expect(200)).body;
  const pear = { text: 'a Quince', clue: 'like a pear' };
  await as('ada')
    .send('patch', entries, { put: [{ ...pear, replaces: 'quince' }] })
    .expect(200);
  expect((await as('ada').get(entries)).body.items).toMatchObject(
    items.map((entry) => (entry.text === 'quince' ? pear : entry)),
  );
  for (const { id, players } of games)
    await eventually(() => as(players[0]).get(`/history/${id}`).expect(200));
  await eventually(async () =>
    expect((await as('dee').get(`/rooms/${site.busyRoom}`)).body.status).toBe('lobby'),
  );
}
