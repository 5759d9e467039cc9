// Which column has the words and which the clues, or whether words stand side by side.
import type { ListOptions, ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { bare, countWords, hasLetter, isWordy } from './cells';
import type { Judge } from './evidence';
import { namesLanguage, roleOf } from './headings';
import { guessLanguage } from './language';
import { shareOf } from './sample';
import { filled, maxColumns, type Row, type Sheet } from './sheet';
import { excerpt, unreadable } from './unreadable';

interface Column {
  /** From 1. */
  number: number;
  title: string;
  cells: string[];
}

export interface Grid extends Pick<Sheet, 'shape'> {
  header: Row | undefined;
  body: Row[];
}

interface Proposal {
  column: number | 'all';
  isSure: boolean;
}

export interface Columns extends Proposal, Pick<ListPreview, 'columns'> {
  clueColumn: number | 'none';
}

function columnsOf({ header, body }: Grid): Column[] {
  const width = Math.min(Math.max(0, ...body.map(({ cells }) => cells.length)), maxColumns);
  return Array.from({ length: width }, (_, nth) => ({
    number: nth + 1,
    title: header?.cells[nth] ?? '',
    cells: body.map(({ cells }) => bare(cells[nth] ?? '')).filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
}

const holdsWords = ({ cells }: Column): boolean => shareOf(cells, isWordy) >= 0.5;

const holdsPhrases = ({ cells }: Column): boolean =>
  shareOf(cells, (cell) => countWords(cell) > 2) > 0.5;

/** A column of lessons or of genders repeats itself, and one of pages has a number in every cell. */
const isAside = ({ title, cells }: Column): boolean =>
  roleOf(title) === 'aside' ||
  cells.every((cell) => /^(der|die|das|de|het|l[ea]|el|il|en|ett|[mfnv]\.?)$/.test(cell)) ||
  new Set(cells).size <= 0.6 * cells.length ||
  shareOf(
    cells,
    (cell) => !hasLetter(cell) || (/\d/.test(cell) && cell.length < 12 && !isWordy(cell)),
  ) > 0.5;

function propose(grid: Grid, all: Column[], given: Given, judge: Judge): Proposal {
  const { header, body, shape } = grid;
  const sure = (column: Proposal['column']): Proposal => ({ column, isSure: true });
  if (all.length <= 1) return sure(all[0]?.number ?? 1);
  const titled = all.find(({ title }) => roleOf(title) === 'word');
  if (titled) return sure(titled.number);
  const isLabelled = shareOf(all[0]?.cells ?? [], (cell) => cell.includes(': ')) > 0.5;
  const isRow = body.length === 1 && all.filter(holdsWords).length > 1;
  if (shape === 'entries' || (shape === 'cells' && !header && (isRow || isLabelled)))
    return sure('all');

  const wordy = all.filter(holdsWords);
  const [main, ...others] = wordy.filter((one) => !isAside(one) && roleOf(one.title) !== 'clue');
  if (!main) {
    const [likeliest] = [...wordy, ...all.filter(({ cells }) => cells.some(hasLetter))];
    return { column: likeliest?.number ?? 1, isSure: wordy.length <= 1 };
  }
  const open = { column: main.number, isSure: false };
  const isSparse = main.cells.length <= body.length / 2;
  if (others.length > 0 && (isSparse || (holdsPhrases(main) && !others.every(holdsPhrases))))
    return open;

  const [own, ...foreign] = [main, ...others.slice(0, 3)].map(({ cells }) => {
    const { ranking, isSure } = guessLanguage(cells, judge);
    return { language: ranking[0], isSure };
  });
  const spoken = others[foreign.findIndex(({ language }) => language === given.language)];
  if (spoken && own?.isSure && own.language !== given.language)
    return { ...open, column: spoken.number };
  // Under "Deutsch" and "Englisch", either may be the one to learn.
  const isBilingual = namesLanguage(main.title) && others.some(({ title }) => namesLanguage(title));
  if (isBilingual && !given.language && !judge.isUnattended) return open;
  const isTable =
    header !== undefined ||
    shape === 'pairs' ||
    given.clueColumn !== undefined ||
    all.some(
      (one) => one !== main && !others.includes(one) && one.cells.length > body.length / 2,
    ) ||
    others.some(holdsPhrases);
  if (isTable) return sure(main.number);

  const together = guessLanguage(body.flatMap(filled).map(bare), judge);
  const isMixed = foreign.some(
    (one) => one.language !== own?.language && (one.isSure || own?.isSure),
  );
  const isEven = body.every((row) => filled(row).length === all.length);
  if (isMixed && all.length <= 4 && (isEven || !together.isSure)) return sure(main.number);
  if (all.length === 2) return open;
  return { column: 'all', isSure: together.isSure || given.language !== undefined };
}

type Given = Pick<ListOptions, 'column' | 'clueColumn' | 'language'>;

function proposeClues(all: Column[], column: number | 'all'): Columns['clueColumn'] {
  if (column === 'all') return 'none';
  const others = all.filter(({ number }) => number !== column);
  const telling = others.filter((one) => !isAside(one));
  const clues =
    others.find(({ title }) => roleOf(title) === 'clue') ??
    telling.find(({ number }) => number > column) ??
    telling.at(-1);
  return clues?.number ?? 'none';
}

const numberOr = <Word extends string>(text: string, word: Word): number | Word =>
  text === word ? word : Number(text);

export function chooseColumns(grid: Grid, given: Given, judge: Judge): Columns {
  const all = columnsOf(grid);
  const wordy = all.filter(holdsWords);
  const { column, isSure } = given.column
    ? { column: numberOr(given.column, 'all'), isSure: true }
    : propose(grid, all, given, judge);
  if (given.column && column !== 'all' && !all.some(({ number }) => number === column)) {
    const numbers = wordy.map(({ number }) => number).join(', ') || 'none';
    throw unreadable(
      'no-words',
      `Column ${column} is empty. The columns with words are: ${numbers}.`,
    );
  }
  const clues = given.clueColumn ? numberOr(given.clueColumn, 'none') : proposeClues(all, column);
  return {
    column,
    isSure,
    // A word is no clue to itself.
    clueColumn: clues === column ? 'none' : clues,
    columns: (wordy.length > 1 ? wordy : []).map(({ number, title, cells }) => ({
      number,
      title: excerpt(title) || null,
      examples: cells.slice(0, 3).map(excerpt),
    })),
  };
}
