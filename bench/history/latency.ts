import { levels } from '@reverse-hangman/shared/games/levels';
import { makeCursor } from '@reverse-hangman/shared/node/paging';
import { pick, seededRandom, type Random } from '../../game-service/src/games/random';
import type { Database } from '../../history-service/src/database/database';
import { percentile } from '../server-process';
import { tagOf, year } from './games';
import { anyOf, type Site } from './site';

interface Question {
  path: string;
  callerId?: string;
}

type Ask = (site: Site, random: Random) => Question;

const someTime = (random: Random): number => year.start + Math.floor(random() * year.ms);

/** As often between two dates as between two exact times. */
function someRange(random: Random): string {
  const length = pick([10, 24], random);
  const [from, to] = [random, random]
    .map((one) => new Date(someTime(one)).toISOString().slice(0, length))
    .sort();
  return `&from=${from}&to=${to}`;
}

/** Half have none. */
function someMode(random: Random): string {
  const level = `&level=${pick(levels, random)}`;
  const modes = ['&opponent=online', '&opponent=computer', level, '&ranked=true', '&ranked=false'];
  return random() < 0.5 ? '' : pick([...modes, `&opponent=online&ranked=false`], random);
}

const someFilters = (random: Random): string =>
  someMode(random) + pick(['', '', '&dictionary=en', '&dictionary=en-medical'], random);

/** Half of those asked about have thousands of games. */
const somePlayer = (site: Site, random: Random): string =>
  anyOf(site, pick([site.people.heavy, site.people.everybody], random), random);

const ofEverybody =
  (path: string, filters = someFilters): Ask =>
  (_site, random) => ({ path: path + filters(random) });

/** One in five is about the games against another player of the same copy. */
const ofPlayer =
  (path: string, filters = someFilters, ownShare = 0.5): Ask =>
  (site, random) => {
    const player = somePlayer(site, random);
    const tag = player.slice(-tagOf(0).length);
    const rival = pick(site.people.everybody, random).replace(tagOf(0), tag);
    return {
      path: `${path}&player=${player}${random() < 0.2 ? `&opponent=${rival}` : filters(random)}`,
      callerId: random() < ownShare ? player : somePlayer(site, random),
    };
  };

const takingDates: Record<string, Ask> = {
  '/history': (site, random) => ({
    path: `/history?${pick(['', '', 'kind=hashi'], random)}${someMode(random)}`,
    callerId: random() < 0.5 ? somePlayer(site, random) : undefined,
  }),
  '/history, deep cursor': (site, random) => ({
    path: `/history?cursor=${makeCursor([someTime(random), 'x'])}`,
    callerId: somePlayer(site, random),
  }),
  '/history, player': ofPlayer('/history?', someMode),
  '/stats/words': ofEverybody('/stats/words?'),
  '/stats/words, hardest': (site, random) =>
    ofEverybody(`/stats/words?sort=hardest&minCount=${pick([1, 5], random)}`)(site, random),
  '/stats/words, deep cursor': (site, random) => {
    const last = { sort: 'count', word: 'clock', count: pick([2, 10, 50], random), points: 1 };
    return ofEverybody(`/stats/words?cursor=${makeCursor(last)}`)(site, random);
  },
  '/stats/words, player': ofPlayer('/stats/words?', someFilters, 1),
  ...Object.fromEntries(
    ['first-letters', 'letters', 'outcomes', 'summary', 'times'].flatMap((name) => {
      const filters = name === 'times' ? someMode : someFilters;
      return [
        [`/stats/${name}`, ofEverybody(`/stats/${name}?`, filters)],
        [`/stats/${name}, player`, ofPlayer(`/stats/${name}?`, filters)],
      ];
    }),
  ),
  '/stats/record': ofPlayer('/stats/record?'),
};

const someAccount = (site: Site, random: Random): string =>
  anyOf(site, pick([site.people.heavy, site.people.accounts], random), random);

const takingNoDates: Record<string, Ask> = {
  '/history/:id': (site, random) => ({ path: `/history/${anyOf(site, site.gameIds, random)}` }),
  '/players/:id': (site, random) => ({ path: `/players/${someAccount(site, random)}` }),
  '/players/:id/ratings/:kind': (site, random) => ({
    path: `/players/${someAccount(site, random)}/ratings/reverse-hangman`,
  }),
  '/leaderboards/:kind': () => ({ path: '/leaderboards/reverse-hangman' }),
};

async function timed(site: Site, { path, callerId: id }: Question): Promise<number> {
  const token = id && (await site.tokens.forPlayer({ id, name: 'Player', guest: true }));
  const before = performance.now();
  const response = await fetch(`${site.url}/api/v1${path}`, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return performance.now() - before;
}

/** For each route, without dates and with them: the median and the 95th percentile. */
export async function measureLatency(site: Site, calls: number): Promise<Record<string, object>> {
  const random = seededRandom(4);
  const warmUps = Math.ceil(calls / 10);
  async function measure(ask: Ask, range: (random: Random) => string): Promise<string> {
    const times: number[] = [];
    while (times.length < warmUps + calls) {
      const question = ask(site, random);
      times.push(await timed(site, { ...question, path: question.path + range(random) }));
    }
    const measured = times.slice(warmUps);
    return [50, 95].map((percent) => Math.round(Number(percentile(measured, percent)))).join(' / ');
  }

  const table: Record<string, object> = {};
  for (const [name, ask] of Object.entries({ ...takingDates, ...takingNoDates }))
    table[name] = { 'without dates': await measure(ask, () => '') };
  for (const [name, ask] of Object.entries(takingDates))
    table[name] = { ...table[name], 'with a range': await measure(ask, someRange) };
  return table;
}

const inHalfYear = "kind = 'reverse-hangman' AND finishedAt < '2025-07-02'";

const plainQueries = {
  words: `SELECT word, COUNT(*) AS n, AVG(points) FROM Round
    WHERE ${inHalfYear} AND listable AND wordmasterId IS NOT NULL GROUP BY word ORDER BY n DESC LIMIT 50`,
  'first letters': `SELECT firstGuess, COUNT(*) FROM Round
    WHERE ${inHalfYear} AND guesserId IS NOT NULL GROUP BY firstGuess`,
  summary: `SELECT date, COUNT(DISTINCT gameId), COUNT(DISTINCT playerId) FROM Seat
    WHERE ${inHalfYear} AND own GROUP BY date ORDER BY date DESC LIMIT 50`,
};

/** Milliseconds for three of the questions over half a year, each asked once without the totals. */
export async function measureBaseline(database: Database): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  for (const [question, query] of Object.entries(plainQueries)) {
    const before = performance.now();
    await database.$queryRawUnsafe(query);
    times[question] = Math.round(performance.now() - before);
  }
  return times;
}
