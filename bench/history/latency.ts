import { makeCursor } from '@reverse-hangman/shared/node/paging';
import { pick, seededRandom, type Random } from '../../game-service/src/games/random';
import { percentile } from '../server-process';
import { year } from './games';
import { anyOf, type Site } from './site';

interface Question {
  path: string;
  callerId?: string;
}

type Ask = (site: Site, random: Random) => Question;

const someTime = (random: Random): number => year.start + Math.floor(random() * year.ms);

/** In equal shares: all time, a range of dates, and a range between two exact times. */
function someRange(random: Random): string {
  const [from = '', to = ''] = [random, random]
    .map((one) => new Date(someTime(one)).toISOString())
    .sort();
  return pick(
    ['', `&from=${from.slice(0, 10)}&to=${to.slice(0, 10)}`, `&from=${from}&to=${to}`],
    random,
  );
}

const someFilters = (random: Random): string =>
  someRange(random) + pick(['', '', '&dictionary=en', '&dictionary=en-medical'], random);

const ofEverybody =
  (path: string): Ask =>
  (_site, random) => ({ path: path + someFilters(random) });

/** Half of those asked about have thousands of games. */
const somePlayer = (site: Site, random: Random): string =>
  anyOf(site, pick([site.people.heavy, site.people.everybody], random), random);

const ofPlayer =
  (path: string, ownShare = 0.5, filters = someFilters): Ask =>
  (site, random) => {
    const player = somePlayer(site, random);
    return {
      path: `${path}&player=${player}${filters(random)}`,
      callerId: random() < ownShare ? player : somePlayer(site, random),
    };
  };

const questions: Record<string, Ask> = {
  '/history': (site, random) => ({
    path: `/history?${pick(['', 'kind=rock-paper-scissors'], random)}${someRange(random)}`,
    callerId: random() < 0.5 ? somePlayer(site, random) : undefined,
  }),
  '/history, deep cursor': (site, random) => ({
    path: `/history?cursor=${makeCursor([someTime(random), 'x'])}`,
    callerId: somePlayer(site, random),
  }),
  '/history, player': ofPlayer('/history?', 0.5, someRange),
  '/history/:id': (site, random) => ({
    path: `/history/${anyOf(site, site.gameIds, random)}`,
  }),
  '/stats/words': ofEverybody('/stats/words?'),
  '/stats/words, hardest': (site, random) =>
    ofEverybody(`/stats/words?sort=hardest&minCount=${pick([1, 5], random)}`)(site, random),
  '/stats/words, deep cursor': (site, random) =>
    ofEverybody(
      `/stats/words?cursor=${makeCursor(['word by count', Math.floor(random() * 20_000)])}`,
    )(site, random),
  '/stats/words, player': ofPlayer('/stats/words?', 1),
  ...Object.fromEntries(
    ['first-letters', 'letters', 'outcomes', 'summary'].flatMap((name) => [
      [`/stats/${name}`, ofEverybody(`/stats/${name}?`)],
      [`/stats/${name}, player`, ofPlayer(`/stats/${name}?`)],
    ]),
  ),
  '/stats/record': ofPlayer('/stats/record?'),
};

async function timed(site: Site, { path, callerId: id }: Question): Promise<number> {
  const token = id && (await site.tokens.forPlayer({ id, name: 'Player', guest: true }));
  const before = performance.now();
  const response = await fetch(`${site.server.url}/api/v1${path}`, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return performance.now() - before;
}

/** The sites take turns call by call, so that whatever else the machine does falls on all alike. */
export async function measureLatency(
  sites: Site[],
  calls: number,
): Promise<Record<string, object>> {
  const warmUps = Math.ceil(calls / 10);
  const table: Record<string, object> = {};
  const runs = sites.map((site) => ({ site, random: seededRandom(4), times: [] as number[] }));
  for (const [name, ask] of Object.entries(questions)) {
    for (let call = 0; call < warmUps + calls; call++) {
      for (const { site, random, times } of runs) times.push(await timed(site, ask(site, random)));
    }
    table[name] = Object.fromEntries(
      runs.map(({ site, times }) => {
        const measured = times.splice(0).slice(warmUps);
        return [site.name, [50, 95].map((percent) => percentile(measured, percent)).join(' / ')];
      }),
    );
  }
  return table;
}
