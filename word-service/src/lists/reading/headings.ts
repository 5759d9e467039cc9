import { countWords, hasLetter, hasNumber, isWordy } from './cells';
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
  example beispiel hint clue notes? category kategorie topic type level pos freq(uency)? häufigkeit
  count anzahl rank id nr no front back english englisch german deutsch french français französisch
  spanish español spanisch italian italiano dutch nederlands`);

const occasions = anyOf(`
  lists? spellings? week unit lesson chapter class grade year export(ed)? report sheet table
  liste lernwörter woche lektion kapitel klasse tabelle semaine leçon semana lista`);

const wordTitle = new RegExp(`^${wordTitles}( ?\\(.*\\))?:?$`, 'iu');
const otherTitle = new RegExp(`^${otherTitles}[.:]?$`, 'iu');
const titleWord = new RegExp(`(?<!\\p{L})(${wordTitles}|${occasions})(?!\\p{L})`, 'iu');

export const isWordTitle = (cell: string): boolean => wordTitle.test(cell.normalize());

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** How far down a header may stand. */
const topRows = 6;

function isHeader(row: Row, body: Row[]): boolean {
  const cells = filled(row);
  if (cells.length === 1) return isWordTitle(cells[0] ?? '');
  const known = cells.filter((cell) => isWordTitle(cell) || otherTitle.test(cell.normalize()));
  const isOverNumbers = (cell: string, nth: number): boolean =>
    isWordy(cell) &&
    shareOf(body, ({ cells: below }) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(below[nth] ?? '')) > 0.8;
  return (
    known.length >= 2 ||
    (known.some(isWordTitle) &&
      shareOf(body, (below) => below.cells.length <= row.cells.length) > 0.9 &&
      cells.length <= 4) ||
    row.cells.some(isOverNumbers)
  );
}

function isTitle(row: Row, body: Row[]): boolean {
  const [text = '', ...others] = filled(row);
  if (others.length > 0) return false;
  if (text.endsWith(':') || !hasLetter(text)) return true;
  if (!text.includes(' ')) return /^[=-]{3,}$/.test(body[0]?.cells[0] ?? '');

  const firstCells = body.map((below) => filled(below)[0] ?? '');
  const isCounted = hasNumber(text) && shareOf(firstCells, hasNumber) > 0.5;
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
