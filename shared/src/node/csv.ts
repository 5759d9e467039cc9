import { stringify, type Options } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null | undefined;

const options: Options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  // Where a spreadsheet splits on the other delimiter, an unquoted one would start a new cell.
  quoted_match: /[;,\r\n]/,
  cast: { boolean: String },
};

/** Lines for a spreadsheet, in which a text that looks like a formula stays text. */
export const csvOf = (rows: Cell[][], delimiter = ','): string =>
  stringify(rows, { ...options, delimiter });
