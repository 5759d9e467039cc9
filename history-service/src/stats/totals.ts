// What games add to the totals. Only what people did counts. Callers hold the write lock.
import { dayMs, startOf } from '@reverse-hangman/shared/games/daily';
import { chunksOf, type Connection, type Game, type Prisma, type Seat } from '../database/database';
import { addToTable, deleteRows } from '../database/sql';
import { filterColumns, type GameRows } from '../games/rows';
import { during } from '../games/selection';
import { periodAt, periodOfAllTime, periodsOfPlay, periodsOfWords } from './periods';

type Filtered = Pick<Game, (typeof filterColumns)[number]>;

export const any = '*';

const withoutBots = (games: GameRows[]): GameRows[] => games.filter(({ game }) => !game.withBot);

export interface Mode {
  opponent?: string;
  level?: string | null;
  ranked?: boolean;
}

export const modeName = ({ opponent = any, level = any, ranked }: Mode): string =>
  `${opponent}/${level ?? ''}/${ranked ?? any}`;

/** Every combination of these. */
export const modeNames = (values: { [Name in keyof Mode]-?: Mode[Name][] }): string[] =>
  values.opponent.flatMap((opponent) =>
    values.level.flatMap((level) =>
      values.ranked.map((ranked) => modeName({ opponent, level, ranked })),
    ),
  );

/** Every way of filtering that lets a game through. */
const modesMatching = ({ opponent, level, ranked }: Filtered): string[] =>
  modeNames({
    opponent: [undefined, opponent],
    level: level === null ? [undefined] : [undefined, level],
    ranked: [undefined, ranked],
  });

type Scope = Record<'kind' | 'dictionary' | 'mode', string>;

const scopesOf = ({ kind, dictionary }: Filtered, modes: string[]): Scope[] =>
  (dictionary === null ? [any] : [any, dictionary]).flatMap((one) =>
    modes.map((mode) => ({ kind, dictionary: one, mode })),
  );

type Key = Record<string, string | number | boolean>;

interface Additions<Figure extends string> {
  /** Gives what adds to the rows that have these key columns, each of which has a name besides. */
  at(key: Key): (name: string, figures: Record<Figure, number>) => void;
  write(transaction: Connection): Promise<void>;
}

/** With -1, games are taken out of the totals again. */
type Sign = 1 | -1;

/**
 * Gathers what is to be added to a table, so that each of its rows is written once. A row whose first
 * column is taken down to 0 goes, since its name alone would tell what was played.
 */
function additionsTo<Figure extends string>(
  table: Prisma.ModelName,
  nameColumn: string,
  columns: [Figure, ...Figure[]],
  sign: Sign = 1,
): Additions<Figure> {
  const lists = new Map<string, { key: Key; rows: Map<string, Record<Figure, number>> }>();
  return {
    at(key) {
      const id = Object.values(key).join('\n');
      const rows = lists.get(id)?.rows ?? new Map<string, Record<Figure, number>>();
      lists.set(id, { key, rows });
      return (name, figures) => {
        const row = rows.get(name);
        if (!row) return void rows.set(name, Object.assign({ [nameColumn]: name }, key, figures));
        for (const one of columns)
          row[one] = one === 'least' ? Math.min(row[one], figures[one]) : row[one] + figures[one];
      };
    },
    async write(transaction) {
      const all = [...lists.values()].flatMap(({ rows }) => [...rows.values()]);
      for (const row of all) for (const one of columns) row[one] *= sign;
      await addToTable(transaction, table, columns, all);
      if (sign > 0) return;
      for (const { key, rows } of lists.values()) {
        for (const names of chunksOf([...rows.keys()])) {
          const emptied = { ...key, [nameColumn]: { in: names }, [columns[0]]: 0 };
          await deleteRows(transaction, table, emptied);
        }
      }
    },
  };
}

/**
 * The list of all time is ready for every combination of filters. To keep the writes few, a period
 * has only that of all games and that of each exact mode, from which other filters are added up.
 */
export function countWords(transaction: Connection, games: GameRows[], sign?: Sign): Promise<void> {
  const totals = additionsTo('WordTotal', 'word', ['count', 'points'], sign);
  for (const { game, rounds } of withoutBots(games)) {
    const lists = [
      ...scopesOf(game, modesMatching(game)).map((scope) => ({ ...scope, ...periodOfAllTime })),
      ...scopesOf(game, [modeName({}), modeName(game)]).flatMap((scope) =>
        periodsOfWords.map((days) => ({ ...scope, ...periodAt(game.finishedAt, days) })),
      ),
    ].map((list) => totals.at(list));
    for (const { word, listable, wordmasterId, points } of rounds) {
      if (word === null || !listable || wordmasterId === null) continue;
      for (const add of lists) add(word, { count: 1, points });
    }
  }
  return totals.write(transaction);
}

export type Measure = 'letter' | 'first-letter' | 'outcome' | 'time';

/** How often a letter, an outcome or a shape of board came up. See PlayTotal in the schema. */
export interface Figure {
  name: string;
  count: number;
  sum: number;
  least: number;
}

export function letterFigures({ guesses, hits }: Pick<Game, 'guesses' | 'hits'>): Figure[] {
  const figures = new Map<string, Figure>();
  function figureOf(name: string): Figure {
    const figure = figures.get(name) ?? { name, count: 0, sum: 0, least: 0 };
    figures.set(name, figure);
    return figure;
  }
  for (const letter of guesses) figureOf(letter).count++;
  for (const letter of hits) figureOf(letter).sum++;
  return [...figures.values()];
}

function figuresOf({ game, seats, rounds }: GameRows): Record<Measure, Figure[]> {
  const once = (name: string | null, sum = 0, least = 0): Figure[] =>
    name === null ? [] : [{ name, count: 1, sum, least }];
  const guessed = rounds.filter(({ guesserId }) => guesserId !== null);
  // Anybody can learn the daily board as another guest, so its times count for their players alone.
  const timed = game.daily === null ? seats : [];
  return {
    letter: letterFigures(game),
    'first-letter': guessed.flatMap(({ firstGuess }) => once(firstGuess)),
    outcome: guessed.flatMap(({ outcome, tiebreak }) => once(outcome, Number(tiebreak))),
    time: timed.flatMap(({ shape, solveMs }) => once(shape, Number(solveMs), Number(solveMs))),
  };
}

export function countPlay(transaction: Connection, games: GameRows[], sign?: Sign): Promise<void> {
  const totals = additionsTo('PlayTotal', 'name', ['count', 'sum', 'least'], sign);
  for (const rows of withoutBots(games)) {
    const { kind, dictionary, opponent, level, ranked, finishedAt } = rows.game;
    const scope = { kind, dictionary: dictionary ?? '', opponent, level: level ?? '', ranked };
    const scopes = periodsOfPlay.map((days) => ({ ...scope, ...periodAt(finishedAt, days) }));
    for (const [measure, figures] of Object.entries(figuresOf(rows))) {
      for (const add of scopes.map((one) => totals.at({ measure, ...one })))
        for (const figure of figures) add(figure.name, figure);
    }
  }
  return totals.write(transaction);
}

/** These count at once, since they give no word away. */
export function countDailyResults(
  transaction: Connection,
  games: GameRows[],
  sign?: Sign,
): Promise<void> {
  const totals = additionsTo('DailyResult', 'outcome', ['count'], sign);
  for (const { game, seats, rounds } of withoutBots(games)) {
    const round = rounds.find(({ number }) => number === 1);
    if (game.daily === null || game.tooFast || !seats[0]?.metDaily || !round) continue;
    const { outcome, points } = round;
    const dictionary = game.dictionary ?? '';
    totals.at({ kind: game.kind, date: game.daily, dictionary, points })(outcome, { count: 1 });
  }
  return totals.write(transaction);
}

interface Day {
  scope: Scope;
  date: string;
}

/** For each of these seats' players: the rows of DayTotal that no other game of theirs has reached. */
async function daysJoined(
  transaction: Connection,
  seats: Seat[],
  others: Prisma.SeatWhereInput = {},
): Promise<Day[]> {
  const joined: Day[] = [];
  for (const date of new Set(seats.map((seat) => seat.date))) {
    const seen = new Set<string>();
    function enter(seat: Filtered & Pick<Seat, 'playerId'>): Day[] {
      return scopesOf(seat, modesMatching(seat)).flatMap((scope) => {
        const id = [seat.playerId, ...Object.values(scope)].join('\n');
        if (seen.has(id)) return [];
        seen.add(id);
        return { scope, date };
      });
    }
    const ofDay = seats.filter((seat) => seat.date === date && seat.own && !seat.withBot);
    const day = during({ start: startOf(date), end: startOf(date) + dayMs });
    for (const ids of chunksOf([...new Set(ofDay.map(({ playerId }) => playerId))])) {
      const earlier = await transaction.seat.groupBy({
        by: ['playerId', ...filterColumns],
        where: {
          playerId: { in: ids },
          ...day,
          own: true,
          counted: true,
          withBot: false,
          AND: others,
        },
      });
      earlier.forEach(enter);
    }
    for (const seat of ofDay) joined.push(...enter(seat));
  }
  return joined;
}

/** The games' own seats must not be among the counted rows of Seat yet, or else not among `others`. */
export async function countDays(
  transaction: Connection,
  games: GameRows[],
  others?: Prisma.SeatWhereInput,
  sign?: Sign,
): Promise<void> {
  const totals = additionsTo('DayTotal', 'date', ['games', 'players'], sign);
  for (const { game } of withoutBots(games)) {
    const { date } = periodAt(game.finishedAt, 1);
    for (const scope of scopesOf(game, modesMatching(game)))
      totals.at(scope)(date, { games: 1, players: 0 });
  }
  const seats = games.flatMap((one) => one.seats);
  for (const { scope, date } of await daysJoined(transaction, seats, others))
    totals.at(scope)(date, { games: 0, players: 1 });
  await totals.write(transaction);
}

/** For seats that change hands. Neither the old rows nor the new may be in Seat. */
export async function recountPlayers(
  transaction: Connection,
  before: Seat[],
  after: Seat[],
): Promise<void> {
  const totals = additionsTo('DayTotal', 'date', ['games', 'players']);
  for (const [seats, players] of [
    [before, -1],
    [after, 1],
  ] as const) {
    const counted = seats.filter((seat) => seat.counted);
    for (const { scope, date } of await daysJoined(transaction, counted))
      totals.at(scope)(date, { games: 0, players });
  }
  await totals.write(transaction);
}

/** Taking a time out leaves its rows with a negative best, which the caller must find anew. */
export async function countGames(
  transaction: Connection,
  games: GameRows[],
  others?: Prisma.SeatWhereInput,
  sign?: Sign,
): Promise<void> {
  await countDays(transaction, games, others, sign);
  await countWords(transaction, games, sign);
  await countPlay(transaction, games, sign);
}
