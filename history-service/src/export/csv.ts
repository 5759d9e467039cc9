import type { ExportedRound } from '@reverse-hangman/shared/contracts/export';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import { maxRacers } from '@reverse-hangman/shared/games/hashi/terms';
import { stringify, type Options } from 'csv-stringify/sync';

type Columns<Item> = Record<string, (item: Item) => string | number | boolean | null | undefined>;

const seatsInOtherGames = 4;

const seatColumns = (seat: number): Columns<GameSummary> => ({
  [`seat${seat}Ids`]: ({ seats }) => seats[seat]?.players.map(({ id }) => id).join(' '),
  [`seat${seat}Names`]: ({ seats }) => seats[seat]?.players.map(({ name }) => name).join(' & '),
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

/** The seats of a race are left out where `kind` rules races out. */
export function gameColumns(kind: GameKind | undefined): Columns<GameSummary> {
  const hasRaces = kind === undefined || kind === 'hashi';
  const seats = Array.from({ length: hasRaces ? maxRacers : seatsInOtherGames }, (_, seat) =>
    Object.entries({ ...seatColumns(seat), ...(hasRaces && racerColumns(seat)) }),
  );
  return {
    ...fields('id', 'kind', 'opponent', 'ranked', 'daily', 'startedAt', 'finishedAt'),
    winners: ({ result }) => result.winners.join(' '),
    reason: ({ result }) => result.reason,
    ...(hasRaces && boardColumns),
    ...Object.fromEntries(seats.flat()),
    settings: ({ settings }) => JSON.stringify(settings),
  };
}

export const roundColumns: Columns<ExportedRound> = {
  ...fields('gameId', 'kind', 'finishedAt', 'round', 'word', 'wordmaster', 'guesser'),
  guesses: ({ guesses }) => guesses.join(' '),
  hits: ({ hits }) => hits.join(' '),
  ...fields('outcome', 'points'),
};

const options: Options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // Where a spreadsheet splits on semicolons, an unquoted one would start a new cell.
  quoted_match: /[;\r\n]/,
  cast: { boolean: String },
};

export const csvHeader = (columns: object): string => stringify([Object.keys(columns)], options);

export function csvLines<Item>(columns: Columns<Item>, items: Item[]): string {
  const cells = Object.values(columns);
  return stringify(
    items.map((item) => cells.map((cell) => cell(item))),
    options,
  );
}
