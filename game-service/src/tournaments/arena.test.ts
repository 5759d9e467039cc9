import { limits } from '@reverse-hangman/shared/limits';
import { advance, isFree } from './arena';
import { wasAbsent } from './attendance';
import { tableOf } from './table';
import { arenaAfter, joined, paired, played } from './testing/story';
import { keepTime } from './tournament';

const outcomes = { W: ['win', 'loss'], D: ['draw', 'draw'], L: ['loss', 'win'] };

test.each([
  ['WWWW', [2, 2, 4, 4]],
  ['WWDW', [2, 2, 2, 2]],
  ['WWLWW', [2, 2, 0, 2, 2]],
  ['WDWWW', [2, 1, 2, 2, 4]],
])('%s scores %j', (results, points) => {
  const games = [...results].flatMap((result) => played('ab', outcomes[result]));
  const row = arenaAfter(joined('ab'), games).get('a');
  expect(row.games.map((game) => game.points)).toEqual(points);
  expect(row.points).toBe(points.reduce((sum, one) => sum + one));
});

test('an entry that comes twice or too late is left out', () => {
  const [pairing, ending] = played('ab');
  const begun = { ...pairing, type: 'begun' };
  const late = [paired('ac'), { ...pairing, type: 'dropped' }, { type: 'away', key: 'a' }];
  const entries = [pairing, begun, begun, ...late, ending, ending, begun, ...joined('a')];
  expect(advance(arenaAfter(joined('abc')), entries).taken).toEqual([pairing, begun, ending]);
});

test('a sign of life brings back who was away, and not who has paused', () => {
  const gone = [
    { type: 'away', key: 'a' },
    { type: 'paused', key: 'b' },
  ];
  for (const type of ['called', 'watches']) {
    const arena = arenaAfter(
      joined('ab'),
      gone,
      [...'ab'].map((key) => ({ type, key, at: 1 })),
    );
    expect([...arena.values()].map(isFree)).toEqual([true, false]);
  }
});

test.each([
  ['paused', 'joined'],
  ['away', 'called'],
  ['away', 'watches'],
])('being %s and %s again stores only so many entries', (...types) => {
  const toggles = Array.from({ length: 1000 }, () =>
    types.map((type) => ({ type, key: 'a', at: 1 })),
  );
  const { arena, taken } = advance(arenaAfter(joined('a')), toggles.flat());
  expect(taken).toHaveLength(2 * limits.tournamentReturns + 1);
  expect(isFree(arena.get('a'))).toBe(false);
});

test("a player's games have a limit", () => {
  const games = Array.from({ length: limits.tournamentGames + 1 }, () => played('ab')).flat();
  expect(arenaAfter(joined('ab'), games).get('a').games).toHaveLength(limits.tournamentGames);
});

test("equal points are ordered by the opponents' points, and otherwise share a place", () => {
  const arena = arenaAfter(joined('abcdef'), played('ab'), played('cd'), played('db'));
  expect(
    tableOf(arena)
      .map(({ row, place }) => row.key + place)
      .join(' '),
  ).toBe('c1 d2 a3 b4 e5 f5');
});

test.each([
  ['never moved and lost', { missed: [0, 0], moved: false, winners: [1] }, true],
  ['never moved, and the other left too', { missed: [1, 2], moved: false, winners: [0] }, true],
  ['left in mid-game', { missed: [2, 0], moved: true, winners: [1] }, true],
  ['won before their first turn', { missed: [0, 0], moved: false, winners: [0] }, false],
  ['was late once', { missed: [1, 0], moved: true, winners: [1] }, false],
])('who %s', (_story, { moved, ...ending }, isAbsent) => {
  const moves = [
    { seat: 1, playerId: 'b' },
    { seat: 0, playerId: moved ? 'a' : null },
  ];
  expect(wasAbsent(0, { ...ending, moves })).toBe(isAbsent);
});

test.each([
  ['before the start', 0, 5, 'waiting', 40],
  ['across the start', 5, 12, 'playing', 42],
  ['across the end', 38, 45, 'playing', 47],
  ['after the end', 41, 45, 'over', 40],
  ['of over half an hour', 15, 46, 'over', 40],
])('an outage %s', (_when, from, until, status, end) => {
  const minutes = (count) => count * 60_000;
  const before = { status: 'waiting', startsAt: minutes(10), endsAt: minutes(40), madeUpUntil: 0 };
  const outage = { from: minutes(from), until: minutes(until) };
  const after = keepTime(before, outage, outage.until);
  expect(after).toMatchObject({ status, endsAt: minutes(end) });
  expect(keepTime(after, outage, outage.until)).toBe(after);
});
