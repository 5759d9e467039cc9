// Text to entries: the pieces of a file that are meant as words.
import type { SkipReason } from '@reverse-hangman/shared/word-lists';
import { bare, countWords, hasLetter, haveFrequencies, withoutNumbers } from './cells';
import { chooseColumn, type Choice } from './columns';
import type { Weigh } from './evidence';
import { filled, isTotal, topOf } from './headings';
import { delimiterOf, linesOf, rowsOf, type Line, type Row } from './rows';
import { first, shareOf, sum } from './sample';
import { unreadable } from './unreadable';

/** Is told of each piece of the file, in its order. */
export interface Sink {
  take(line: number, entry: string): void;
  skip(line: number, text: string, reason: SkipReason): void;
}

const sampleSize = 200;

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

function refuseProse(cells: string[]): void {
  const words = sum(cells.map(countWords));
  const hasSentences = cells.some((cell) => /\p{L}{2}[.!?]["”]?( \p{Lu}|$)/u.test(cell));
  if (hasSentences && words >= 8 && words / cells.length >= 3.5) {
    throw unreadable(
      'not-a-list',
      'This is running text, not a word list. Put each word on a line of its own, or commas between them.',
    );
  }
}

/** Whether spaces part words, and not the words of a phrase, which are few and often short. */
function areSpaced(cells: string[]): boolean {
  if (cells.length === 1) return countWords(cells[0] ?? '') > 2;
  const words = cells.flatMap((cell) => cell.split(' ', 1000));
  const perCell = words.length / cells.length;
  return perCell > 9 || (perCell > 3.5 && shareOf(words, (word) => word.length <= 3) < 0.2);
}

// Bounded, since matching a line of some megabytes can overflow the stack.
const note = /^([^()]{1,1000}) \(([^()]{1,1000})\)$/;
const label = /^([^:]{1,1000}):(?: (.*))?$/;
const anySeparator = /[,;\t\n،؛]/;

export function readEntries(
  text: string,
  asked: string | undefined,
  weigh: Weigh,
  sink: Sink,
): Choice {
  const delimiter = delimiterOf(text, first(withoutHunspell(text), sampleSize));
  const rows = (): Generator<Row> => rowsOf(withoutHunspell(text), delimiter);
  const sample = first(rows(), sampleSize).map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, sampleSize).map(bare),
  }));
  const { count, header } = topOf(sample);
  const body = sample.slice(count);
  const choice = chooseColumn({ header, body, delimiter }, asked, weigh);
  const { column } = choice;

  const wanted = body
    .flatMap((row) => (column === 'all' ? filled(row) : (row.cells[column - 1] ?? '')))
    .flatMap((cell) => cell.split(anySeparator, sampleSize))
    .filter(Boolean);
  // The commas of prose can make it look like a table.
  const mayBeClauses =
    delimiter === ',' && !header && shareOf(wanted, (cell) => countWords(cell) > 2) > 0.5;
  refuseProse(mayBeClauses ? body.flatMap(filled) : wanted);
  const isCounted = haveFrequencies(wanted);
  const isSpaced = delimiter === null && areSpaced(wanted);

  function takeEntry(line: number, piece: string): void {
    const entry = isCounted ? withoutNumbers(bare(piece)) : bare(piece);
    const [, word, remark] = note.exec(entry) ?? [];
    if (word && remark) sink.skip(line, remark, 'other-column');
    if (entry) sink.take(line, word ?? entry);
  }

  function takeCell(line: number, cell: string): void {
    const [, heading, rest = ''] = label.exec(cell.trim()) ?? [];
    const isLabelled = heading !== undefined && (rest === '' || (delimiter === ',' && !isCounted));
    if (isLabelled) sink.skip(line, heading, 'heading');
    const said = isLabelled ? rest : cell;
    if (isSpaced) for (const piece of bare(said).split(/[ ,;]/)) takeEntry(line, piece);
    else if (!anySeparator.test(said)) takeEntry(line, said);
    else for (const piece of bare(said).split(anySeparator)) takeEntry(line, piece);
  }

  function takeRow({ line, cells }: Row, isLast: boolean): void {
    const isHeader = header?.cells.every((title, nth) => title === bare(cells[nth] ?? ''));
    if (isHeader || (isLast && column !== 'all' && isTotal(cells.map(bare)))) {
      skipHeading({ line, cells });
      return;
    }
    for (const [nth, cell] of cells.entries()) {
      // A row of words may end as a sentence does.
      if (column === 'all')
        takeCell(line, nth > 0 && nth === cells.length - 1 ? cell.replace(/\.\s?$/, '') : cell);
      else if (column === nth + 1) takeCell(line, cell);
      else if (hasLetter(cell)) sink.skip(line, bare(cell), 'other-column');
    }
  }

  function skipHeading({ line, cells }: Row): void {
    sink.skip(line, cells.map(bare).filter(Boolean).join(', '), 'heading');
  }

  let seen = 0;
  let held: Row | undefined;
  for (const row of rows()) {
    if (held) takeRow(held, false);
    if (seen++ < count) skipHeading(row);
    else held = row;
  }
  if (held) takeRow(held, true);
  return choice;
}
