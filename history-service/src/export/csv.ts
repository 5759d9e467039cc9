import type { ExportedRound } from '@reverse-hangman/shared/contracts/export';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import { stringify, type Options } from 'csv-stringify/sync';

type Columns<Item> = Record<string, (item: Item) => string | number | boolean | null | undefined>;

const seatColumns = (seat: number): Columns<GameSummary> => ({
  [`seat${seat}Ids`]: ({ seats }) => seats[seat]?.players.map(({ id }) => id).join(' '),
  [`seat${seat}Names`]: ({ seats }) => seats[seat]?.players.map(({ name }) => name).join(' & '),
  [`seat${seat}Computer`]: ({ seats }) => seats[seat]?.computer,
  [`seat${seat}Score`]: ({ score }) => score?.[seat],
});

const fields = <Item extends Record<Name, string | number | boolean | null>, Name extends string>(
  ...names: Name[]
): Columns<Item> => Object.fromEntries(names.map((name) => [name, (item: Item) => item[name]]));

export const gameColumns: Columns<GameSummary> = {
  ...fields('id', 'kind', 'opponent', 'ranked', 'daily', 'startedAt', 'finishedAt'),
  winners: ({ result }) => result.winners.join(' '),
  reason: ({ result }) => result.reason,
  ...seatColumns(0),
  ...seatColumns(1),
  ...seatColumns(2),
  ...seatColumns(3),
  settings: ({ settings }) => JSON.stringify(settings),
};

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
