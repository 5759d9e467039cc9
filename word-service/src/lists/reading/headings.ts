import { countWords, hasLetter, hasNumber, haveFrequencies, isWordy } from './cells';
import type { Row } from './rows';
import { shareOf } from './sample';

const anyOf = (words: string): string => `(${words.trim().replace(/\s+/g, '|')})`;

/** "Word" and "vocabulary", in the twenty languages. */
const wordTitles = anyOf(`
  words? word.?list headwords? vocab(ulary)? lemma wort wörter wort.?liste wortschatz vokabeln?
  woord(en)? woordenlijst mots? vocabulaire palabras? palavras? vocabul[aá]rio parol[ae] ord glosor
  gloser słow[oa] słówka slov[oa] slovíčka riječi? реч речи слов[оа] kelime(ler)? sözcük kelma kliem
  სიტყვა სიტყვები מילה מילים كلمة كلمات الكلمة`);

/** What else stands over a column. Any of them may also be a word of the list. */
const otherTitles = anyOf(`
  terms? begriff translations? übersetzung traduction traducción meaning bedeutung definition
  example beispiel hint clue notes? category kategorie topic thema type level pos freq(uency)? häufigkeit
  count anzahl rank id nr no front back english englisch german deutsch french français französisch
  spanish español spanisch italian italiano dutch nederlands`);

const listTitles = anyOf('lists? liste lista spellings? lernwörter');

const wordTitle = new RegExp(`^${wordTitles}( ?\\(.*\\))?:?$`, 'iu');
const otherTitle = new RegExp(`^${otherTitles}[.:]?$`, 'iu');
const titleWord = new RegExp(`(?<!\\p{L})(${wordTitles}|${listTitles})(?!\\p{L})`, 'iu');

export const isWordTitle = (cell: string): boolean => wordTitle.test(cell.normalize());

const isColumnTitle = (cell: string): boolean =>
  isWordTitle(cell) || otherTitle.test(cell.normalize());

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** How far down a header may stand. */
const topRows = 6;

const isNumber = (cell = ''): boolean => /\d/.test(cell) && !hasLetter(cell);

const namesColumns = (row: Row): boolean =>
  filled(row).length > 1 && filled(row).some(isWordTitle) && filled(row).every(isColumnTitle);

function isHeader(row: Row, body: Row[]): boolean {
  const cells = filled(row);
  const [firstCell = ''] = cells;
  if (cells.length === 1) return isWordTitle(firstCell);
  const known = cells.filter(isColumnTitle);
  const isOverNumbers = (cell: string, nth: number): boolean =>
    isWordy(cell) && !hasNumber(cell) && shareOf(body, (below) => isNumber(below.cells[nth])) > 0.8;
  const spansBody = shareOf(body, (below) => below.cells.length <= row.cells.length) > 0.9;
  if (row.cells.some(isOverNumbers)) return true;
  return known.some(isWordTitle)
    ? known.length > 1 || (spansBody && (cells.length === 2 || isWordTitle(firstCell)))
    : known.length > Math.max(1, cells.length / 3);
}

function isTitle(row: Row, body: Row[]): boolean {
  const [text = '', ...others] = filled(row);
  if (others.length > 0) return false;
  if (text.endsWith(':') || !hasLetter(text)) return true;
  if (!text.includes(' ')) return /^[=-]{3,}$/.test(body[0]?.cells[0] ?? '');

  const firstCells = body.map((below) => filled(below)[0] ?? '');
  const isCounted = hasNumber(text) && haveFrequencies([text, ...firstCells]);
  if (isCounted && countWords(text) === 1) return false;
  const standsApart =
    (body[0]?.line ?? 0) > row.line + 1 && (body[1]?.line ?? 0) === (body[0]?.line ?? 0) + 1;
  const amongWords = shareOf(firstCells, (cell) => countWords(cell) <= 2) > 0.8;
  return (
    (amongWords && (titleWord.test(text) || standsApart || countWords(text) > 4)) ||
    (/\d/.test(text) && !isCounted) ||
    shareOf(body, (below) => filled(below).length > 1) > 0.8
  );
}

export interface Top {
  /** How many rows stand above the words. */
  count: number;
  header: Row | null;
}

/** Finds the titles and the header at the top of a file. */
export function topOf(rows: Row[]): Top {
  // Of a header in two rows, the lower names the columns.
  const named = rows.slice(0, 2).findLastIndex(namesColumns);
  if (named >= 0) return { count: named + 1, header: rows[named] ?? null };

  const top = rows.slice(0, Math.min(topRows, rows.length - 1));
  let count = 0;
  for (const [nth, row] of top.entries()) {
    const body = rows.slice(nth + 1);
    const isAlone = filled(row).length === 1;
    // Whatever stands alone above a header is a title.
    const isUnderTitles = top
      .slice(count, nth)
      .every((above) => filled(above).length < filled(row).length);
    if (isUnderTitles && isHeader(row, body)) {
      if (!isAlone) return { count: nth + 1, header: row };
      count = nth + 1;
    } else if (count === nth && isTitle(row, body)) count++;
  }
  return { count, header: null };
}

/** A spreadsheet's sum under its numbers. */
export const isTotal = (cells: string[]): boolean =>
  /^(grand )?(totals?|sum|summe|gesamt):?$/i.test(cells.find(Boolean) ?? '') &&
  cells.some((cell) => /^\d/.test(cell));
