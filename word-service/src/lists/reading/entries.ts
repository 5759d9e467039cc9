// A sheet's rows as entries, once its heading, its columns and its language are settled.
import type { GridRow } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { isGrammar, playedWordIn, type PlayedWord } from '@reverse-hangman/shared/played-word';
import type { SkipReason } from '@reverse-hangman/shared/word-lists';
import type { Entry } from '../entry';
import { bare, hasLetter, unwrapped, withoutNumbers } from './cells';
import type { Columns } from './columns';
import { isTotal } from './headings';
import { filled, maxColumns, type Row, type Sheet } from './sheet';
import { countSkips, type SkippedBy } from './skips';
import { excerpt, unreadable } from './unreadable';

export interface Layout extends Pick<Columns, 'column' | 'clueColumn'> {
  headerRows: number;
  /** Whether a number beside a word is its frequency. */
  isCounted: boolean;
}

export interface Taken {
  entries: Entry[];
  skippedBy: SkippedBy;
  rows: GridRow[];
  rowCount: number;
}

const rowsShown = 500;
/** Ends the grid of a wide file early. */
const cellsShown = 5000;
const shown = (text: string): string => text.slice(0, limits.clueLength);

// Bounded, since matching a line of some megabytes can overflow the stack.
const label = /^([^:]{1,1000}): /;
const separator = /[,;\t\n،؛](?![^()[\]]{0,99}[)\]])/;

/** A letter that was lost in saving, or UTF-8 that was opened as something else and saved again. */
const lost = /\ufffd|\p{L}\?+\p{L}|^\?{2}/u;
const misread = /[ÂÃÄÅĂĹÐÑ×Ø][\x80-\xbf†‡‰‹›‚„€™ŒœŸƒˆ˜ˇ˘]|Ã[Šš–]|Å[‘’“”]\p{Ll}|√\S|[РС][°-¾ѓ‚†‡€]/u;

/** Such as "adj.", or an ending with whatever follows it. */
const isNote = (piece: string): boolean => isGrammar(piece.replace(/^(-\p{L}+) .*/u, '$1'));

export const cellsWithWords = ({ cells }: Row, column: Layout['column']): string[] =>
  column === 'all' ? cells : [cells[column - 1] ?? ''];

export function takeEntries(sheet: Sheet, layout: Layout, language: Language): Taken {
  const { column, clueColumn, headerRows, isCounted } = layout;
  const play = playedWordIn(language);
  const skips = countSkips();
  const taken: Omit<Taken, 'skippedBy'> = { entries: [], rows: [], rowCount: 0 };
  const damage = { count: 0, line: 0, text: '' };
  let seen = 0;
  let room = cellsShown;
  let header: string | undefined;

  function take(line: number, text: string, clue: string, row?: GridRow): void {
    if (++seen > limits.listWords) {
      const most = limits.listWords.toLocaleString('en');
      throw unreadable('too-many-words', `A list may have ${most} words. Split this one up.`);
    }
    // A broken byte is an accident, while misreading befalls a whole file.
    const harm = misread.test(text) ? 3 : Number(lost.test(text));
    if (harm > 0 && damage.count === 0) Object.assign(damage, { line, text });
    damage.count += harm;

    const word: PlayedWord | SkipReason = harm > 0 ? 'digit-or-sign' : play(text);
    const isSkipped = typeof word === 'string';
    if (!isSkipped) taken.entries.push({ text, clue, ...word });
    else skips.skip(line, text, word);
    if (isSkipped && clue) skips.skip(line, clue, 'other-column');
    if (!row || row.entries.length === maxColumns) return;
    row.entries.push({
      text: shown(text),
      clue: shown(clue) || null,
      word: isSkipped ? null : word.spelling,
      article: isSkipped ? null : word.article || null,
      skip: isSkipped ? word : null,
    });
  }

  /** "big, large" is two entries, while "der Hund, -e" and "child, children" are one. */
  function piecesOf(text: string): string[] {
    if (!separator.test(text) || /[?!]$/.test(text)) return [text];
    const pieces = text.split(separator);
    const whole = /[\t\n]/.test(text) ? 'too-long' : play(text);
    if (typeof whole === 'string') return pieces.filter((piece) => !isNote(piece.trim()));
    const isOne = sheet.shape !== 'entries' || whole.article || isGrammar(pieces[1]?.trim() ?? '');
    return isOne ? [text] : pieces;
  }

  function takeCells({ line, cells }: Row, row?: GridRow): void {
    const clue = clueColumn === 'none' ? '' : (cells[clueColumn - 1] ?? '').replace(/\s+/g, ' ');
    let isTaken = false;
    for (const [nth, cell] of cells.entries()) {
      if (nth + 1 === clueColumn || !cell) continue;
      if (column !== 'all' && column !== nth + 1) {
        if (hasLetter(cell)) skips.skip(line, cell, 'other-column');
        continue;
      }
      const heading = column === 'all' && nth === 0 && !isCounted && label.exec(cell)?.[0];
      if (heading) skips.skip(line, heading, 'heading');
      const whole = column === 'all' || sheet.shape === 'entries' ? cell : unwrapped(cell);
      const pieces = piecesOf(bare(heading ? whole.slice(heading.length) : whole));
      for (const [place, piece] of pieces.entries()) {
        // A row of words may end as a sentence does.
        const isInRow = place > 0 || (column === 'all' && nth > 0);
        const text = bare(isInRow ? piece.replace(/\.$/, '') : piece);
        if (text) take(line, isCounted ? withoutNumbers(text) : text, clue, row);
      }
      isTaken = true;
    }
    if (!isTaken && hasLetter(clue)) skips.skip(line, clue, 'other-column');
  }

  function takeRow(source: Row, isLast: boolean): void {
    const { line, cells } = source;
    const heading =
      ++taken.rowCount <= headerRows ||
      (header !== undefined && cells.join('\t') === header) ||
      (cells[0]?.endsWith(':') === true && filled(source).length === 1) ||
      (isLast && column !== 'all' && isTotal(cells));
    if (taken.rowCount === headerRows && (cells.length > 1 || sheet.unread))
      header = cells.join('\t');
    let row: GridRow | undefined;
    if (taken.rowCount <= rowsShown && room > 0) {
      row = { line, cells: cells.slice(0, maxColumns).map(shown), heading, entries: [] };
      taken.rows.push(row);
    }
    if (heading) skips.skip(line, filled(source).join(', '), 'heading');
    else takeCells(source, row);
    if (row) room -= Math.max(row.cells.length, row.entries.length);
  }

  let held: Row | undefined;
  for (const row of sheet.rows()) {
    if (held) takeRow(held, false);
    held = row;
  }
  if (held) takeRow(held, true);
  for (const row of sheet.unread ?? []) skips.skip(row.line, filled(row).join(', '), 'other-sheet');

  if (damage.count > Math.max(2, seen / 20) || (damage.count > 0 && damage.count >= seen / 2)) {
    throw unreadable(
      'garbled',
      `Letters were lost when this file was saved, as in line ${damage.line}: ` +
        `"${excerpt(damage.text)}". Save it again from the original, as UTF-8.`,
    );
  }
  return { ...taken, skippedBy: skips.byReason() };
}
