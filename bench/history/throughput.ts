import { createTransport } from '@reverse-hangman/shared/client/transport';
import { seededRandom } from '../../game-service/src/games/random';
import { createDelivery } from '../../game-service/src/neighbours/delivery';
import type { Outbox } from '../../game-service/src/store/store';
import { someGame, year } from './games';
import { anyOf, type Site } from './site';

/** Games a second, with all their moves, by game-service's own delivery over HTTP. */
async function intakeRate(
  site: Site,
  count: number,
  atOnce: number,
  seed: number,
): Promise<string> {
  const random = seededRandom(seed);
  const spread = (ids: string[]): string[] =>
    Array.from({ length: ids.length * site.copies }, () => anyOf(site, ids, random));
  const { heavy, accounts, everybody } = site.people;
  const people = { heavy: spread(heavy), accounts: spread(accounts), everybody: spread(everybody) };
  const start = year.start + year.ms + seed * 3_600_000;
  const records = Array.from({ length: count }, (_, index) =>
    someGame(people, start + 2 * index, random),
  );
  const waiting = new Map(records.map((record) => [record.summary.id, record]));
  const outbox: Outbox = {
    undelivered: ({ skip, take }) =>
      Promise.resolve([...waiting.values()].slice(skip, skip + Math.min(take, atOnce))),
    markDelivered: (id) => Promise.resolve(void waiting.delete(id)),
  };
  const history = createTransport({
    baseUrl: `${site.server.url}/internal`,
    token: () => site.tokens.forService(),
  });

  const before = performance.now();
  await createDelivery(history, { gatherMs: 0 })(outbox, new AbortController().signal);
  return (count / ((performance.now() - before) / 1000)).toFixed(0);
}

export const measureIntake = async (
  site: Site,
  calls: number,
): Promise<Record<string, string>> => ({
  'one game a call': await intakeRate(site, calls, 1, 5),
  'as delivered': await intakeRate(site, 25 * calls, Infinity, 6),
});

/** Exports every listed game, and notes the most memory that the server held in each quarter. */
export async function measureExport({ server }: Site): Promise<Record<string, string | number>> {
  const resident = [server.residentMb()];
  const before = performance.now();
  const { body } = await fetch(`${server.url}/api/v1/history/export`);
  let games = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    const earlier = games;
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) games++;
    if (Math.floor(games / 2500) > Math.floor(earlier / 2500)) resident.push(server.residentMb());
  }
  const quarter = Math.ceil(resident.length / 4);
  return {
    games,
    seconds: ((performance.now() - before) / 1000).toFixed(1),
    'MB before': Math.round(resident[0] ?? 0),
    'most MB by quarter': [0, 1, 2, 3]
      .map((part) => resident.slice(part * quarter, (part + 1) * quarter))
      .filter((samples) => samples.length > 0)
      .map((samples) => Math.max(...samples).toFixed(0))
      .join(', '),
  };
}
