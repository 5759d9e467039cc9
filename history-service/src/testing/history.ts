import { randomUUID } from 'node:crypto';
import { pack } from '@reverse-hangman/shared/node/packing';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { chunksOf } from '../database/database';
import { startHistoryService } from '../service';
import { emptyDatabase, migrations } from './database';

export const round = (word, { firstLetter = 'z', ...fields } = {}) => ({
  word,
  listable: true,
  wordmasterId: 'ada',
  guesserId: 'ben',
  guesses: [{ letter: firstLetter, hit: false, playerId: 'ben' }],
  outcome: 'sweep',
  points: 1,
  ...fields,
});

export function record({
  id = randomUUID(),
  at = '2026-03-01T12:00:00.000Z',
  players = ['ada', 'ben'],
  kind = 'reverse-hangman',
  ranked = false,
  result = { winners: [1], reason: 'score' },
  replay = { opening: {}, moves: [] },
  ...fields
} = {}) {
  return {
    summary: {
      id,
      kind,
      opponent: 'local',
      settings: { rounds: 2 },
      seats: players.map((player) => ({
        players: [{ id: player, name: `${player} 🙂`, guest: true }],
        computer: null,
      })),
      startedAt: '2026-01-01T00:00:00.000Z',
      finishedAt: at,
      result,
      ranked,
      daily: null,
      score: [0, 1],
    },
    listed: false,
    dictionary: 'en',
    replay: pack(replay).toString('base64'),
    rounds: [],
    ...fields,
  };
}

/** A history-service, on a new database unless `settings` name one. */
export async function startHistory(settings, { now, ...overrides } = {}) {
  const kit = testKit(overrides);
  const own = settings ?? (await emptyDatabase());
  const service = await host(await startHistoryService(own, kit, migrations, now), kit);
  const deliver = async (body) =>
    service.http
      .post('/internal/games')
      .set(bearer(await kit.tokens.forService()))
      .send(body);
  const get = async (path, as) =>
    service.http
      .get(`/api/v1${path}`)
      .set(as ? bearer(await kit.tokens.forPlayer({ id: as, name: as, guest: true })) : {});

  return {
    ...service,
    ...kit,
    settings: own,
    deliver,
    get,
    async store(...records) {
      const bodies = records.flatMap((one) => (Array.isArray(one) ? chunksOf(one, 50) : [one]));
      for (const body of bodies) expect((await deliver(body)).status).toBe(201);
    },
    items: async (path, as) => (await get(path, as)).body.items,
  };
}
