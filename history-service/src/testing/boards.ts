import { record } from './history';

/** A game of Hashi, from each player's time in milliseconds. A null time is a board given up. */
export function boardRecord(
  timesByPlayer,
  { shape = { width: 7, height: 7, difficulty: 'easy' }, daily = null, moves = [], ...fields } = {},
) {
  const players = Object.keys(timesByPlayer);
  const times = Object.values(timesByPlayer);
  const solved = times.filter((timeMs) => timeMs !== null);
  const racers = times.map((timeMs) => ({
    status: timeMs === null ? 'resigned' : 'solved',
    progress: timeMs === null ? 0 : 100,
    timeMs,
    place: 1 + solved.filter((other) => timeMs === null || other < timeMs).length,
    correct: 0,
  }));
  const winners = [...racers.keys()].filter((seat) => times[seat] === Math.min(...solved));

  const game = record({
    kind: 'hashi',
    players,
    dictionary: null,
    result: { winners, reason: winners.length > 0 ? 'solved' : 'resignation' },
    replay: {
      opening: { ...shape, hints: 0, racers: [] },
      moves: [...moves, { seat: 0, playerId: players[0], move: {}, changes: { racers } }],
    },
    rounds: racers.map(({ status, timeMs }, seat) => ({
      word: '',
      listable: false,
      wordmasterId: null,
      guesserId: players[seat],
      guesses: [],
      outcome: status,
      points: Math.ceil(timeMs / 60_000),
    })),
    solves: players
      .map((playerId, seat) => ({ playerId, ...shape, timeMs: times[seat] }))
      .filter(({ timeMs }) => timeMs !== null),
    ...fields,
  });
  const outlines = racers.map(({ status, timeMs, place }) => ({ status, timeMs, place }));
  const board = { ...shape, hints: 0, racers: outlines };
  const opponent = players.length > 1 ? 'online' : 'none';
  Object.assign(game.summary, { opponent, daily, settings: shape, score: null, board });
  if (daily) game.summary.startedAt = `${daily}T00:00:00.000Z`;
  return game;
}
