import { CsvError, parse } from 'csv-parse/sync';
import { shareOf } from './sample';

export interface Line {
  /** From 1. */
  line: number;
  text: string;
}

export interface Row {
  line: number;
  cells: string[];
}

const comment = /^\s*"?#|\s#\s/;
const separatorLine = /^"?sep=(.)"?\s*$/i;

/** The lines that say something, without their comments. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const whole = text.slice(start, end);
    const commentAt = whole.includes('#') ? whole.search(comment) : -1;
    const said = commentAt < 0 ? whole : whole.slice(0, commentAt);
    if (said.trim() && !(line === 1 && separatorLine.test(said))) yield { line, text: said };
    start = end + 1;
  }
}

/** A comma comes late, since it also stands inside translations and numbers. */
const delimiters = ['\t', ';', '|', ' = ', ' – ', ' — ', ' - ', ': ', ',', '،', '=', '  '];

/** These can only part a word from what is said of it, never one word from the next. */
export const isGloss = (delimiter: string): boolean => /[=–—:-]/.test(delimiter);

/** What parts the cells of most lines, if anything does. */
export function delimiterOf(text: string, sample: Line[]): string | null {
  const declared = separatorLine.exec(text.slice(0, 16).split('\n')[0] ?? '')?.[1];
  if (declared) return declared;
  const bare = sample.map((line) =>
    line.text
      .slice(0, 1000)
      .replace(/"[^"]*"/g, 'x')
      .replace(/^ *([-–—*•]|\d+[.):]?)? +| +$/g, ''),
  );
  const shares = delimiters.map((delimiter) => shareOf(bare, (line) => line.includes(delimiter)));
  const enough = Math.max(0.5, 0.75 * Math.max(...shares));
  const chosen = delimiters.find((_delimiter, nth) => (shares[nth] ?? 0) >= enough) ?? null;
  // "Animals: cat, dog" is a heading before its words.
  const isLabelled = chosen === ': ' && shareOf(bare, (line) => /: (\S+, )+\S+$/.test(line)) > 0.5;
  return isLabelled ? ',' : chosen;
}

function splitPlainly({ line, text }: Line, delimiter: string): Row {
  const cells = delimiter === '  ' ? text.trim().split(/ {2,}/) : text.split(delimiter);
  return { line, cells };
}

/** Null where the quotes are not those of CSV. */
function splitQuoted(lines: Line[], delimiter: string): Row[] | null {
  try {
    const records = parse(lines.map(({ text }) => text).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
    });
    let nth = 0;
    return records.map((cells) => {
      const line = lines[nth]?.line ?? 0;
      nth += cells.join('').split('\n').length;
      return { line, cells };
    });
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

function splitBatch(lines: Line[], delimiter: string): Row[] {
  const isQuoted = delimiter.length === 1 && lines.some(({ text }) => text.includes('"'));
  const rows = isQuoted ? splitQuoted(lines, delimiter) : null;
  return rows ?? lines.map((line) => splitPlainly(line, delimiter));
}

const batchSize = 500;

/** A batch at a time, so that a big table is never held whole. Empty rows are left out. */
export function* rowsOf(lines: Iterable<Line>, delimiter: string | null): Generator<Row> {
  if (delimiter === null) {
    for (const { line, text } of lines) yield { line, cells: [text] };
    return;
  }
  const rowsIn = (batch: Line[]): Row[] =>
    splitBatch(batch, delimiter).filter(({ cells }) => cells.some((cell) => cell.trim()));
  let batch: Line[] = [];
  let quotes = 0;
  for (const line of lines) {
    batch.push(line);
    if (line.text.includes('"')) quotes += line.text.split('"').length - 1;
    if (batch.length < (quotes % 2 === 0 ? batchSize : 2 * batchSize)) continue;
    yield* rowsIn(batch);
    [batch, quotes] = [[], 0];
  }
  yield* rowsIn(batch);
}
