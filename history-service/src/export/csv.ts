import type { CountedRound, ExportedRound } from '@reverse-hangman/shared/contracts/export';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import { gameTraits, kindsWith } from '@reverse-hangman/shared/games/traits';
import { markedName } from '@reverse-hangman/shared/marked-name';
import { csvOf, type Cell } from '@reverse-hangman/shared/node/csv';

type Columns<Item> = Record<string, (item: Item) => Cell>;

export const usualSeats = 4;

const seatColumns = (seat: number): Columns<GameSummary> => ({
  [`seat${seat}Ids`]: ({ seats }) => seats[seat]?.players.map(({ id }) => id).join(' '),
  [`seat${seat}Names`]: ({ seats }) => seats[seat]?.players.map(markedName).join(' & '),
  [`seat${seat}Computer`]: ({ seats }) => seats[seat]?.computer,
  [`seat${seat}Score`]: ({ score }) => score?.[seat],
});

const racerColumns = (seat: number): Columns<GameSummary> => ({
  [`seat${seat}Place`]: ({ board }) => board?.racers[seat]?.place,
  [`seat${seat}TimeMs`]: ({ board }) => board?.racers[seat]?.timeMs,
});

const boardColumns: Columns<GameSummary> = {
  width: ({ board }) => board?.width,
  height: ({ board }) => board?.height,
  difficulty: ({ board }) => board?.difficulty,
};

const fields = <Item extends Record<Name, string | number | boolean | null>, Name extends string>(
  ...names: Name[]
): Columns<Item> => Object.fromEntries(names.map((name) => [name, (item: Item) => item[name]]));

/**
 * The columns of a race are left out where `kind` rules races out. Where a game has more seats than
 * usual, they come last, so that the other columns stay where they are.
 */
export function gameColumns(kind: GameKind | undefined, mostSeats: number): Columns<GameSummary> {
  const races = kindsWith('race').filter((one) => kind === undefined || kind === one);
  const hasRaces = races.length > 0;
  const always = Math.max(usualSeats, ...races.map((one) => gameTraits[one].race.seats));
  const seats = Array.from({ length: Math.max(always, mostSeats) }, (_, seat) =>
    Object.entries({ ...seatColumns(seat), ...(hasRaces && racerColumns(seat)) }),
  );
  return {
    ...fields('id', 'kind', 'opponent', 'ranked', 'daily', 'startedAt', 'finishedAt'),
    winners: ({ result }) => result.winners.join(' '),
    reason: ({ result }) => result.reason,
    ...(hasRaces && boardColumns),
    ...Object.fromEntries(seats.slice(0, always).flat()),
    settings: ({ settings }) => JSON.stringify(settings),
    days: ({ days }) => days,
    ...Object.fromEntries(seats.slice(always).flat()),
  };
}

export const roundColumns: Columns<ExportedRound> = {
  ...fields('gameId', 'kind', 'finishedAt', 'round', 'word', 'wordmaster', 'guesser'),
  guesses: ({ guesses }) => guesses.join(' '),
  hits: ({ hits }) => hits.join(' '),
  ...fields('outcome', 'points', 'dictionary', 'level'),
};

export const countedRoundColumns: Columns<CountedRound> = {
  ...fields('date', 'kind', 'dictionary', 'opponent', 'level', 'ranked'),
  ...fields('round', 'word', 'wordmaster', 'guesser'),
  guesses: ({ guesses }) => guesses?.join(' '),
  hits: ({ hits }) => hits?.join(' '),
  ...fields('outcome', 'points'),
};

export const csvHeader = (columns: object): string => csvOf([Object.keys(columns)]);

export function csvLines<Item>(columns: Columns<Item>, items: Item[]): string {
  const cells = Object.values(columns);
  return csvOf(items.map((item) => cells.map((cell) => cell(item))));
}
