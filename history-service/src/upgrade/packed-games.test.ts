import { randomBytes } from 'node:crypto';
import { pack } from '@reverse-hangman/shared/node/packing';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { openDatabase } from '../database/open';
import { openHistorySnapshot, rebuildStatistics } from '../service';
import { emptyDatabase, migrations } from '../testing/database';
import { record, round, startHistory } from '../testing/history';

/** A database whose migrations have run, with these games as the first release stored them. */
async function holding(games, prepare = () => undefined) {
  const settings = await emptyDatabase();
  const database = await openDatabase(settings, migrations);
  for (const { summary, listed, replay, heldUntil = null, ...facts } of games) {
    const { id, kind } = summary;
    const time = Date.parse(summary.finishedAt);
    await database.$executeRaw`INSERT INTO PackedGame VALUES (${time}, ${id}, ${kind}, ${listed},
      ${heldUntil}, ${JSON.stringify(summary)}, ${pack({ players: ['ada', 'ben'], ...facts })})`;
    await database.$executeRaw`
      INSERT INTO PackedReplay VALUES (${time}, ${id}, ${Buffer.from(replay, 'base64')})`;
  }
  await prepare(database);
  await database.$disconnect();
  return settings;
}

const played = (id, fields) => record({ id, listed: true, rounds: [round('clock')], ...fields });

let history;
afterEach(() => history?.close().then(() => (history = undefined)));

test('the games move with progress in the log, and then their tables go', async () => {
  const settings = await holding([played('one'), played('two')]);
  const tables = async () => {
    const snapshot = await openHistorySnapshot(settings, migrations);
    expect(await snapshot.finishedAmong(['one', 'other'])).toEqual(new Set(['one']));
    snapshot.close();
    return Object.keys(snapshot.layout.tables).filter((name) => name.startsWith('Packed'));
  };
  expect(await tables()).toHaveLength(2);

  history = await startHistory(settings);
  expect(await history.items('/stats/words')).toMatchObject([{ word: 'clock', count: 2 }]);
  expect(history.log.join()).toMatch(/"left":2,"of":2.*"games":2/s);
  expect(await tables()).toEqual([]);
});

test('a daily that was held until midnight stays out of the statistics for the hour of grace', async () => {
  const game = played('daily', { heldUntil: Date.parse('2026-03-02') });
  const settings = await holding([{ ...game, summary: { ...game.summary, daily: '2026-03-01' } }]);
  const database = await openDatabase(settings, migrations);
  expect(await rebuildStatistics(settings, () => undefined, migrations)).toEqual({
    games: 1,
    held: 1,
  });
  expect(await database.game.findMany()).toMatchObject([
    { heldUntil: new Date('2026-03-02T01:00Z') },
  ]);
  await database.$disconnect();
});

test('a deletion that the release had not finished is finished', async () => {
  history = await startHistory(
    await holding([played('game')], (database) =>
      database.erasure.create({ data: { playerId: 'ada', done: false } }),
    ),
  );
  await eventually(async () => {
    const { body } = await history.get('/history/game');
    expect(body.seats.map(({ players }) => players[0].name)).toEqual(['Anonymous', 'ben 🙂']);
  });
  expect(await history.items('/stats/summary')).toMatchObject([{ games: 1, players: 1 }]);
});

test('a damaged game stops the start and is named, and the long games before it stay moved', async () => {
  const long = (id, at) => {
    const opening = { noise: randomBytes(2_200_000).toString('base64') };
    return played(id, { at, replay: { opening, moves: [] } });
  };
  const games = [long('a', '2026-02-01T00:00Z'), long('b', '2026-02-02T00:00Z'), played('bad')];
  const settings = await holding(
    games,
    (database) => database.$executeRaw`UPDATE PackedGame SET summary = '{' WHERE id = 'bad'`,
  );
  await expect(rebuildStatistics(settings, () => undefined, migrations)).rejects.toThrow(
    /the row of bad in PackedGame is damaged/,
  );

  const database = await openDatabase(settings, migrations);
  expect(await database.game.count()).toBe(2);
  expect(await database.$queryRaw`SELECT id FROM PackedGame`).toEqual([{ id: 'bad' }]);
  await database.$disconnect();
});
