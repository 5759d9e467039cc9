// Whether rows of cells are a table, with the words in one column, or words written side by side.
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { countWords, isWordy } from './cells';
import type { Weigh } from './evidence';
import { filled, isWordTitle } from './headings';
import { guessLanguage } from './language';
import { isGloss, type Row } from './rows';
import { shareOf } from './sample';
import { excerpt, unreadable } from './unreadable';

interface Column {
  /** From 1. */
  number: number;
  title: string;
  cells: string[];
}

export interface Choice {
  column: number | 'all';
  /** Whether another choice would be as good. */
  isGuess: boolean;
  columns: ListPreview['columns'];
}

export interface Grid {
  header: Row | null;
  body: Row[];
  delimiter: string | null;
}

const maxColumns = 99;

function columnsOf({ header, body }: Grid): Column[] {
  const width = Math.min(Math.max(0, ...body.map(({ cells }) => cells.length)), maxColumns);
  return Array.from({ length: width }, (_, nth) => ({
    number: nth + 1,
    title: header?.cells[nth] ?? '',
    cells: body.map(({ cells }) => cells[nth] ?? '').filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
}

const holdsWords = ({ cells }: Column): boolean => shareOf(cells, isWordy) >= 0.5;

/** A column of categories repeats itself. */
const repeats = ({ cells }: Column): boolean => new Set(cells).size <= 0.7 * cells.length;

const holdsPhrases = ({ cells }: Column): boolean =>
  shareOf(cells, (cell) => countWords(cell) > 1) > 0.6;

function choose(grid: Grid, columns: Column[], weigh: Weigh): Omit<Choice, 'columns'> {
  const { header, body, delimiter } = grid;
  const wordy = columns.filter(holdsWords);
  const main =
    wordy.find(({ title }) => isWordTitle(title)) ??
    wordy.find((column) => !repeats(column) && column.cells.length > body.length / 2) ??
    wordy[0];
  const all = { column: 'all', isGuess: false } as const;
  if (!main || delimiter === null) return all;
  const table = { column: main.number, isGuess: false };
  if (header || isGloss(delimiter)) return table;
  if (wordy.length === 1) return columns.length === 1 ? all : table;
  const isLabelled = shareOf(main.cells, (cell) => cell.includes(': ')) > 0.5;
  if (body.length === 1 || isLabelled) return all;

  const widths = body.map(({ cells }) => cells.length);
  const isEven = shareOf(widths, (width) => width === widths[0]) > 0.8;
  const others = wordy.filter((column) => column !== main && column.cells.length > body.length / 2);
  if (isEven && wordy.length < columns.length) return table;
  if (!holdsPhrases(main) && others.some(holdsPhrases)) return table;
  if (!isEven || others.length === 0 || wordy.length > 4) return all;

  const languageOf = ({ cells }: Column): string => guessLanguage(cells, weigh).likeliest;
  const together = guessLanguage(
    wordy.flatMap(({ cells }) => cells),
    weigh,
  ).likeliest;
  if (others.some(repeats) || [main, ...others].some((one) => languageOf(one) !== together))
    return table;
  const endsShort = body.some((row) => filled(row).length < wordy.length);
  return wordy.length > 2 || endsShort ? all : { ...table, isGuess: true };
}

export function chooseColumn(grid: Grid, asked: string | undefined, weigh: Weigh): Choice {
  const columns = columnsOf(grid);
  const wordy = columns.filter(holdsWords);
  const shown = (wordy.length > 1 ? wordy : []).map(({ number, title, cells }) => ({
    number,
    title: excerpt(title) || null,
    examples: cells.slice(0, 3).map(excerpt),
  }));

  if (asked === undefined) {
    const choice = choose(grid, columns, weigh);
    return {
      ...choice,
      columns: choice.column === 'all' && (grid.body.length === 1 || shown.length > 4) ? [] : shown,
    };
  }
  if (asked !== 'all' && !columns.some(({ number }) => number === Number(asked))) {
    const numbers = wordy.map(({ number }) => number).join(', ') || 'none';
    throw unreadable(
      'no-words',
      `Column ${asked} is empty. The columns with words are: ${numbers}.`,
    );
  }
  return { column: asked === 'all' ? asked : Number(asked), isGuess: false, columns: shown };
}
