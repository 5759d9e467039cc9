// Made-up games, and their statistics counted the slow and plain way, with none of the service's code.
import fc from 'fast-check';
import { boardRecord } from './boards';
import { record } from './history';

export const people = ['ada', 'ada-2', 'ben', 'cat', 'dan'];
const firstDay = Date.parse('2026-02-26');
const [minuteMs, dayMs] = [60_000, 86_400_000];
const vocabulary = ['clock', 'Clock', 'été', 'ete', 'straße', "o'clock", 'a:b', '猫'].concat(
  Array.from({ length: 40 }, (_, index) => `word${index}`),
);

/** Times crowd around midnights and quarters of an hour, where a total could be off by one. */
export const timeArbitrary = fc
  .tuple(
    // The periods of the totals begin on some of these days, and the others lie periods away.
    fc.constantFrom(-100, -40, -17, -16, -1, 0, 0, 1, 2, 3, 3, 4, 4, 5),
    fc.constantFrom(0, 7, 15, 20, 30, 720, 1425, 1433),
    fc.constantFrom(-1, 0, 0, 1, 4000),
  )
  .map(([day, minute, ms]) =>
    new Date(firstDay + day * dayMs + minute * minuteMs + ms).toISOString(),
  );

const roundArbitrary = fc.record({
  word: fc.constantFrom(...vocabulary),
  listable: fc.constantFrom(true, true, true, false),
  guesses: fc.array(fc.tuple(fc.constantFrom(...'zqxéeß'), fc.boolean(), fc.nat(1)), {
    maxLength: 4,
  }),
  outcome: fc.constantFrom('hanged', 'sweep', 'royal-sweep'),
  points: fc.constantFrom(0, 1, 3, 10),
});

const gameArbitrary = fc.record({
  at: timeArbitrary,
  order: fc.shuffledSubarray(people, { minLength: 3, maxLength: 3 }),
  opponent: fc.constantFrom('online', 'online', 'computer', 'local', 'none'),
  kind: fc.constantFrom('reverse-hangman', 'reverse-hangman', 'reverse-hangman', 'odds-and-evens'),
  dictionary: fc.constantFrom('en', 'en', 'en-medical', null),
  listed: fc.constantFrom(true, true, false),
  level: fc.constantFrom('easy', 'expert'),
  ranked: fc.boolean(),
  winners: fc.constantFrom([], [0], [1]),
  rounds: fc.array(roundArbitrary, { maxLength: 4 }),
});

function recordOf(
  { at, order: [a, b, c], opponent, kind, dictionary, listed, level, ranked, winners, rounds },
  index,
) {
  const teams = { online: [[a, c], [b]], computer: [[a], []], local: [[a], [a]], none: [[], [a]] }[
    opponent
  ];
  const member = (seat, which) => teams[seat % 2][which] ?? teams[seat % 2][0] ?? null;
  const game = record({
    id: `game${index}`,
    at,
    kind,
    dictionary,
    listed: listed && opponent === 'online',
    ranked: ranked && opponent === 'online',
    result: { winners, reason: 'score' },
    rounds: rounds.slice(0, opponent === 'none' ? 1 : 4).map((round, number) => {
      const guesses = round.guesses.map(([letter, hit, which]) => ({
        letter,
        hit,
        playerId: member(number + 1, which),
      }));
      return {
        ...round,
        guesses,
        wordmasterId: member(number, index % 2),
        guesserId: guesses[0]?.playerId ?? null,
      };
    }),
  });
  Object.assign(game.summary, {
    opponent,
    daily: opponent === 'none' ? at.slice(0, 10) : null,
    seats: teams.map((ids) => ({
      players: ids.map((id) => ({ id, name: id, guest: true })),
      computer: ids.length > 0 ? null : level,
    })),
  });
  return game;
}

export const season = (seed, count) =>
  fc.sample(gameArbitrary, { seed, numRuns: count, unbiased: true }).map(recordOf);

const boardArbitrary = fc.record({
  day: fc.constantFrom(-70, -33, -16, -15, 0, 0, 0, 0, 0, 0),
  at: timeArbitrary,
  players: fc.shuffledSubarray(people, { minLength: 1, maxLength: 3 }),
  times: fc.array(fc.option(fc.integer({ min: 5000, max: 900_000 })), { minLength: 3 }),
  width: fc.constantFrom(7, 10),
  height: fc.constantFrom(7, 10),
  difficulty: fc.constantFrom('easy', 'hard'),
  listed: fc.boolean(),
  isDaily: fc.boolean(),
});

/** Games of Hashi, some of them weeks before the others. */
export const boardSeason = (seed, count) =>
  fc
    .sample(boardArbitrary, { seed, numRuns: count, unbiased: true })
    .map(({ day, at, players, times, listed, isDaily, ...shape }, index) => {
      const time = new Date(Date.parse(at) + day * dayMs).toISOString();
      return boardRecord(Object.fromEntries(players.map((id, seat) => [id, times[seat]])), {
        id: `board${index}`,
        at: time,
        shape,
        listed: listed && players.length > 1,
        daily: isDaily && players.length === 1 ? time.slice(0, 10) : null,
      });
    });

const playersOf = ({ summary }) =>
  summary.seats.flatMap(({ players }) => players.map(({ id }) => id));
const total = (items, value) => items.reduce((sum, item) => sum + value(item), 0);

/** `[key, its items]`, the largest group first, and then by key. */
function groups(items, keyOf) {
  const keys = [...new Set(items.map(keyOf))].sort();
  return keys
    .map((key) => [key, items.filter((item) => keyOf(item) === key)])
    .sort(([, a], [, b]) => b.length - a.length);
}

/** What each route should answer. `today` is a date, and `erased` lists deleted accounts. */
export function recount(
  records,
  { kind, dictionary, opponent, level, ranked, player, from, to },
  { caller, today, erased },
) {
  const playersIn = (game) => playersOf(game).filter((id) => !erased.includes(id));
  const seatOf = (game, id) =>
    playersIn(game).includes(id) &&
    game.summary.seats.findIndex(({ players }) => players.some((one) => one.id === id));
  const isAgainst = (game) =>
    game.summary.opponent === opponent ||
    ![false, seatOf(game, player)].includes(seatOf(game, opponent));
  const isAtLevel = ({ summary }) =>
    summary.opponent === 'computer' && summary.seats.some(({ computer }) => computer === level);
  const matching = records.filter((game) => {
    const time = game.summary.finishedAt;
    return (
      game.summary.kind === kind &&
      (!opponent || isAgainst(game)) &&
      (!level || isAtLevel(game)) &&
      (!ranked || String(game.summary.ranked) === ranked) &&
      (!from || time >= from) &&
      (!to || time.slice(0, to.length) <= to) &&
      (!player || playersIn(game).includes(player))
    );
  });
  const games = matching.filter(
    (game) =>
      (!dictionary || game.dictionary === dictionary) &&
      (!player || game.listed || player === caller) &&
      (game.summary.daily === null || game.summary.daily < today),
  );

  const counts = (id) => (player ? id === player : id !== null);
  const rounds = games.flatMap((game) => game.rounds);
  const chosen = rounds.filter((round) => counts(round.wordmasterId));
  const guessed = rounds.filter((round) => counts(round.guesserId));
  const guesses = rounds
    .flatMap((round) => round.guesses)
    .filter((guess) => counts(guess.playerId));
  const words = groups(
    chosen.filter((round) => player || round.listable),
    (round) => round.word,
  ).map(([word, uses]) => ({
    word,
    count: uses.length,
    averagePoints: total(uses, (round) => round.points) / uses.length,
  }));
  const solves = games
    .filter(({ summary }) => player || summary.daily === null)
    .flatMap((game) => game.solves ?? [])
    .filter((one) => counts(one.playerId));
  const contests = games
    .map(({ summary }) => summary)
    .filter(({ opponent }) => ['online', 'computer'].includes(opponent));
  const draws = contests.filter(({ result }) => result.winners.length === 0).length;
  const wins = contests.filter(({ result, seats }) =>
    seats[result.winners[0]]?.players.some(({ id }) => id === player),
  ).length;

  return {
    '/history?': matching
      .filter((game) => game.listed || playersIn(game).includes(caller))
      .map(({ summary }) => `${summary.finishedAt} ${summary.id}`)
      .sort()
      .reverse(),
    ...((!player || player === caller) && {
      '/stats/words?': words,
      '/stats/words?sort=hardest&minCount=2&': words
        .filter(({ count }) => count >= 2)
        .sort((a, b) => a.averagePoints - b.averagePoints),
    }),
    '/stats/first-letters?': groups(
      guessed.filter((round) => round.guesses.length > 0),
      (round) => round.guesses[0].letter,
    ).map(([letter, all]) => ({ letter, count: all.length })),
    '/stats/outcomes?': groups(guessed, (round) => round.outcome).map(([outcome, all]) => ({
      outcome,
      count: all.length,
    })),
    '/stats/letters?': groups(guesses, (guess) => guess.letter).map(([letter, all]) => ({
      letter,
      count: all.length,
      hits: total(all, (guess) => Number(guess.hit)),
    })),
    '/stats/times?': groups(solves, ({ width, height, difficulty }) =>
      String([1000 + width * height, 100 + width, difficulty]),
    ).map(([, all]) => ({
      width: all[0].width,
      height: all[0].height,
      difficulty: all[0].difficulty,
      count: all.length,
      averageMs: Math.round(total(all, ({ timeMs }) => timeMs) / all.length),
      bestMs: Math.min(...all.map(({ timeMs }) => timeMs)),
    })),
    '/stats/summary?': groups(games, (game) => game.summary.finishedAt.slice(0, 10))
      .map(([date, all]) => ({
        date,
        games: all.length,
        players: new Set(all.flatMap(playersIn).filter(counts)).size,
      }))
      .sort((a, b) => (a.date < b.date ? 1 : -1)),
    ...(player && {
      '/stats/record?': {
        games: games.length,
        wins,
        draws,
        losses: contests.length - wins - draws,
        roundsGuessed: guessed.length,
        pointsScored: kind === 'hashi' ? 0 : total(guessed, (round) => round.points),
        wordsChosen: chosen.length,
        pointsConceded: total(chosen, (round) => round.points),
      },
    }),
  };
}
