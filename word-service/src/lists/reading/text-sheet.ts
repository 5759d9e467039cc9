import { isGrammar } from '@reverse-hangman/shared/played-word';
import { CsvError, parse } from 'csv-parse/sync';
import { bare, clean, countWords, isEntry, isWrapped } from './cells';
import { first, shareOf, sum } from './sample';
import type { Row, Sheet } from './sheet';
import { unreadable } from './unreadable';

interface Line {
  line: number;
  text: string;
}

const sampleSize = 200;
const comment = /^\s*("?#|```)|\s#\s/;
const separatorLine = /^"?sep=(.)"?[^\S\n]*(\n|$)/i;

const quotedCell = /(?<=^|[\t;|,،] ?)"(?:[^"]|""){0,1000}"(?= ?$| ?[\t;|,،])/gm;

/** White space that ends no row, and yet counts as a line of the file. */
const breakInCell = '\v';

const withCellsUnwrapped = (text: string): string =>
  text.replace(quotedCell, (cell) =>
    isWrapped(cell) ? cell.replaceAll('\t', ' ').replaceAll('\n', breakInCell) : cell,
  );

/** The lines that say something, without their comments. */
function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const whole = text.slice(start, end);
    const commentAt = whole.search(comment);
    const said = commentAt < 0 ? whole : whole.slice(0, commentAt);
    if (said.trim() && !(line === 1 && separatorLine.test(said))) yield { line, text: said };
    if (whole.includes(breakInCell)) line += whole.split(breakInCell).length - 1;
    start = end + 1;
  }
}

/** A Hunspell `.dic` starts with a count, and has flags after a slash and notes after a tab. */
function* withoutHunspell(text: string): Generator<Line> {
  const lines = linesOf(text);
  const start = first(linesOf(text), sampleSize).map((line) => line.text.slice(0, 200));
  const isCounted = /^\d{1,9}\s*$/.test(start[0] ?? '');
  const isFlagged = shareOf(start, (line) => /^[^\s/]*\p{Ll}\/[A-Z\d]+$/u.test(line)) > 0.3;
  if (isCounted) lines.next();
  const hasFlags = isFlagged || (isCounted && start.some((line) => /^\S+\//.test(line)));
  for (const { line, text: entry } of lines) {
    if (!hasFlags) yield { line, text: entry };
    else if (!entry.startsWith('\t')) yield { line, text: entry.replace(/(\/|\t| \w\w:).*/, '') };
  }
}

/** A comma comes late, since it also stands inside translations and numbers. */
const delimiters = ['\t', ';', '|', ' = ', ' – ', ' — ', ' - ', ': ', ',', '،', '=', ':', '  '];

/** These can only part a word from what is said of it, never one word from the next. */
const isGloss = (delimiter: string): boolean => /[=–—:-]/.test(delimiter);

/** What parts the cells of most lines. Failing that, a space where lines are too long for phrases. */
function delimiterOf(sample: string[]): string | null {
  const lines = sample.map((line) =>
    line
      .replace(/"[^"]*"|\([^()]*\)|\[[^[\]]*\]|<[^<>]*>|&#?\w+;/g, 'x')
      .replace(/^ *([-–—*•]|\d+[.):]?)? +|:? *$/g, '')
      .replace(/, ([^,]+)$/, (whole, rest: string) => (isGrammar(rest) ? '' : whole)),
  );
  const shares = delimiters.map((delimiter) => shareOf(lines, (line) => line.includes(delimiter)));
  const enough = Math.max(0.5, 0.75 * Math.max(...shares));
  const chosen = delimiters.find((_delimiter, nth) => (shares[nth] ?? 0) >= enough);
  // "Animals: cat, dog" is a heading before its words.
  if (chosen === ': ' && shareOf(lines, (line) => /: (\S+, )+\S+$/.test(line)) > 0.5) return ',';
  if (chosen) return chosen;

  const words = lines.flatMap((line) => line.split(' ').filter((word) => /^\p{L}+$/u.test(word)));
  const perLine = words.length / lines.length;
  const areLong = shareOf(words, (word) => word.length <= 3) < 0.2;
  return perLine > (lines.length === 1 ? 2 : areLong ? 3.5 : 9) ? ' ' : null;
}

function refuseProse(lines: string[], delimiter: string | null): void {
  // In a table, only the first cell of each line has to be short.
  const starts = lines.map((line) => (delimiter?.trim() ? line.split(delimiter, 1).join() : line));
  if (delimiter !== null && !' ,'.includes(delimiter)) return;
  const sentences = lines.some(
    (line) => /\p{L}{2}[.!?]["”]?( \p{Lu}|$)/u.test(line) && !isEntry(line),
  );
  const areClauses = sum(starts.map(countWords)) >= 3 * lines.length && !starts[0]?.startsWith('"');
  if (sentences && areClauses && sum(lines.map(countWords)) >= 8) {
    throw unreadable(
      'not-a-list',
      'This is running text, not a word list. Put each word on a line of its own, or commas between them.',
    );
  }
}

function splitPlainly({ line, text }: Line, delimiter: string): Row {
  if (delimiter === ' ') return { line, cells: bare(text).split(/[\s,;]+/) };
  if (delimiter === '  ') return { line, cells: text.trim().split(/ {2,}/) };
  if (delimiter === ';')
    return { line, cells: text.split(/(?<!&(?:nbsp|amp|quot|lt|gt|#\d{1,6}));/) };
  if (!isGloss(delimiter)) return { line, cells: text.split(delimiter) };
  const [word = '', ...meaning] = bare(text).split(delimiter);
  return { line, cells: [word, meaning.join(delimiter)] };
}

/** Lines without quotes, and those whose quotes are not CSV's, are simply split. */
function split(lines: Line[], delimiter: string): Row[] {
  const plainly = (): Row[] => lines.map((line) => splitPlainly(line, delimiter));
  if (!/^[\t;|,،]$/.test(delimiter) || !lines.some(({ text }) => text.includes('"')))
    return plainly();
  try {
    let nth = 0;
    return parse(lines.map(({ text }) => text).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
    }).map((cells) => {
      const line = lines[nth]?.line ?? 0;
      nth += cells.join('').split('\n').length;
      return { line, cells };
    });
  } catch (error) {
    if (error instanceof CsvError) return plainly();
    throw error;
  }
}

const batchSize = 500;

function* rowsOf(lines: Iterable<Line>, delimiter: string | null): Generator<Row> {
  if (delimiter === null) {
    for (const { line, text } of lines) yield { line, cells: [text] };
    return;
  }
  let batch: Line[] = [];
  let quotes = 0;
  for (const line of lines) {
    batch.push(line);
    if (line.text.includes('"')) quotes += line.text.split('"').length - 1;
    if (batch.length < (quotes % 2 === 0 ? batchSize : 2 * batchSize)) continue;
    yield* split(batch, delimiter);
    [batch, quotes] = [[], 0];
  }
  yield* split(batch, delimiter);
}

export function textSheet(file: string): Sheet {
  const text = file.includes('"') ? withCellsUnwrapped(file) : file;
  const sample = first(withoutHunspell(text), sampleSize).map((line) => line.text.slice(0, 1000));
  const delimiter = separatorLine.exec(text.slice(0, 32))?.[1] ?? delimiterOf(sample);
  refuseProse(sample, delimiter);
  const isTable = delimiter !== null && delimiter !== ' ';
  return {
    shape: isTable ? (isGloss(delimiter) ? 'pairs' : 'cells') : 'entries',
    *rows() {
      for (const row of rowsOf(withoutHunspell(text), delimiter)) {
        row.cells = row.cells.map(clean);
        if (row.cells.some(Boolean)) yield row;
      }
    },
  };
}
