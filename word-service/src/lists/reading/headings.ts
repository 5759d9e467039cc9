import { bare, countWords, hasLetter, haveFrequencies, isWordy } from './cells';
import { shareOf } from './sample';
import { filled, type Row } from './sheet';

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** "Word" and "vocabulary", in the twenty languages. */
const wordTitles = setOf(`
  word words wordlist headword headwords vocab vocabulary lemma wort wörter wortliste wortschatz
  vokabel vokabeln lernwörter woord woorden woordenlijst mot mots vocabulaire palabra palabras palavra
  palavras vocabulario vocabulário parola parole ord glosor gloser słowo słowa słówka slovo slova
  slovíčka riječ riječi реч речи слово слова kelime kelimeler sözcük kelma kliem სიტყვა სიტყვები
  מילה מילים كلمة كلمات الكلمة`);

const clueTitles = setOf(`
  meaning definition translation clue hint description explanation back bedeutung übersetzung
  erklärung hinweis betekenis vertaling traduction définition traducción significado traduzione anlam`);

/** Over a column that holds neither. */
const asideTitles = setOf(`
  note notes remarks category kategorie topic thema type level pos wortart artikel article freq
  frequency häufigkeit count anzahl rank id nr no unit lesson lektion page seite`);

const otherTitles = setOf(`
  term terms begriff front example beispiel list liste lista spelling spellings`);

const languageTitles = setOf(`
  english englisch
  engels anglais inglés german deutsch duits allemand french français französisch frans spanish
  español spanisch italian italiano italienisch dutch nederlands`);

const wordsOf = (cell: string): string[] =>
  cell
    .slice(0, 200)
    .toLowerCase()
    .replace(/\(.*\)/, '')
    .match(/\p{L}+/gu) ?? [];

const isKnown = (word: string): boolean =>
  [wordTitles, clueTitles, asideTitles, otherTitles, languageTitles].some((titles) =>
    titles.has(word),
  );

export const namesLanguage = (cell: string): boolean =>
  wordsOf(cell).some((word) => languageTitles.has(word));

/** What a column holds, going by its title. Of "Word type", the last word counts. */
export function roleOf(cell: string): 'word' | 'clue' | 'aside' | 'other' | null {
  const words = wordsOf(cell);
  if (words.length === 0 || !words.every(isKnown)) return null;
  if (words.some((word) => clueTitles.has(word))) return 'clue';
  if (asideTitles.has(words.at(-1) ?? '')) return 'aside';
  return words.some((word) => wordTitles.has(word)) ? 'word' : 'other';
}

type Verdict = 'heading' | 'perhaps' | 'entry';

const isCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell);

/** Whether the cell is not of a kind with those under it. */
function standsOut(cell: string, below: string[]): boolean {
  if (!isCapital(cell) || below.filter(hasLetter).length < 2 || below.includes(cell.toLowerCase()))
    return false;
  const isShouted = (text: string): boolean => text.length > 3 && text === text.toUpperCase();
  return (
    shareOf(below, isCapital) < 0.2 ||
    (isShouted(cell) && !below.some(isShouted)) ||
    (countWords(cell) === 1 && below.every((text) => countWords(text) > 2))
  );
}

const under = (body: Row[], nth: number): string[] =>
  body.map(({ cells }) => bare(cells[nth] ?? '')).filter(Boolean);

function judgeHeader({ cells }: Row, body: Row[]): Verdict {
  const roles = cells.filter(Boolean).map(roleOf);
  const known = roles.filter(Boolean).length;
  const isOverNumbers = (cell: string, nth: number): boolean =>
    isWordy(cell) &&
    !/^(nan|null|inf(inity)?|n\/a)$/i.test(cell) &&
    shareOf(under(body, nth), (below) => /\d/.test(below) && !hasLetter(below)) > 0.8;
  if (cells.some(isOverNumbers)) return 'heading';
  // "word;Wort" may as well be an entry with its translation.
  if (body.length > 0 && roles.every((role) => role === 'word')) return 'perhaps';
  if (known > Math.max(1, roles.length / 3)) return 'heading';
  if (body.length === 0) return 'entry';
  if (roles.includes('word') && (roles.length === 2 || roles[0] === 'word')) return 'heading';
  const areCapitals = cells.filter(hasLetter).every(isCapital);
  const isOdd = known > 0 || cells.some((cell, nth) => standsOut(cell, under(body, nth)));
  return (areCapitals && isOdd) || (roles.length === 2 && roles.includes('other'))
    ? 'perhaps'
    : 'entry';
}

function judgeTitle(row: Row, body: Row[]): Verdict {
  const nth = row.cells.findIndex(Boolean);
  const [text, below] = [bare(row.cells[nth] ?? ''), under(body, nth)];
  if (body.length === 0) return 'entry';
  const isUnderlined = /^[=-]{3,}$/.test(body[0]?.cells[0] ?? '');
  if (roleOf(text) === 'word' || text.endsWith(':') || !hasLetter(text) || isUnderlined)
    return 'heading';

  const words = countWords(text);
  const isCounted = words === 1 && haveFrequencies([text, ...below]);
  if (/ \d|\d /.test(text) && !isWordy(text) && !isCounted) return 'heading';
  const standsApart =
    (words > 1 || isCapital(text)) &&
    (body[0]?.line ?? 0) > row.line + 1 &&
    (body[1]?.line ?? 0) === (body[0]?.line ?? 0) + 1;
  const isOverTable = shareOf(body, (other) => filled(other).length > 1) > 0.8;
  const isAmongWords = words > 1 && shareOf(below, (cell) => countWords(cell) <= 2) > 0.8;
  const namesList = wordsOf(text).some((word) => wordTitles.has(word) || /^list[ea]?$/.test(word));
  if (isAmongWords && isCapital(text) && (namesList || standsApart)) return 'heading';
  const isOdd = standsOut(text, below) || (isCapital(text) && roleOf(text) !== null);
  return isOdd || standsApart || isOverTable || (isAmongWords && (namesList || words > 4))
    ? 'perhaps'
    : 'entry';
}

export interface Top {
  /** How many rows stand above the words. */
  count: number;
  /** The row of which it is open whether it is one of them. */
  doubt: Row | null;
}

/** How far down a header may stand. */
const topRows = 6;

/** Finds the titles and the header at the top of a file. `given` is the parameter `header`. */
export function topOf(rows: Row[], given: string | undefined, isUnattended: boolean): Top {
  if (given && /\d/.test(given)) return { count: Number(given), doubt: null };
  const isLone = (row: Row): boolean => filled(row).length === 1;
  const top = rows.slice(0, topRows);
  const verdicts = top.map((row, nth) =>
    (isLone(row) ? judgeTitle : judgeHeader)(row, rows.slice(nth + 1)),
  );
  // Whatever stands above a header and has fewer cells is a title. So is one row above "Word".
  const header = top.findLastIndex(
    (row, nth) =>
      verdicts[nth] === 'heading' &&
      !isLone(row) &&
      (top.slice(0, nth).every((above) => filled(above).length < filled(row).length) ||
        (nth === 1 &&
          filled(row).every(roleOf) &&
          verdicts[0] === 'perhaps' &&
          filled(row).map(roleOf).includes('word'))),
  );
  const isTitle = (row: Row, nth: number): boolean =>
    verdicts[nth] === 'heading' &&
    isLone(row) &&
    !(given === 'false' && roleOf(filled(row).join()) === 'word');
  const titles = [...top.map(isTitle), false].indexOf(false);
  if (given === 'false') return { count: titles, doubt: null };
  if (header >= 0) return { count: header + 1, doubt: null };

  const next = top[titles];
  const isNamed = top.slice(0, titles).some((row) => roleOf(filled(row).join()) === 'word');
  if (!next || verdicts[titles] !== 'perhaps' || (isNamed && isLone(next)))
    return { count: given ? Math.max(titles, 1) : titles, doubt: null };
  const second = top[titles + 1];
  const hasSecond = isLone(next) && second && !isLone(second) && verdicts[titles + 1] === 'perhaps';
  // A lone first word that merely has a capital is as often a word as a title.
  const isKept = isUnattended && rows.every(isLone) && countWords(filled(next).join()) === 1;
  return { count: titles + (isKept ? 0 : hasSecond ? 2 : 1), doubt: given ? null : next };
}

/** A spreadsheet's sum under its numbers. */
export const isTotal = (cells: string[]): boolean =>
  /^(grand )?(totals?|sum|summe|gesamt):?$/i.test(cells.find(Boolean) ?? '') &&
  cells.some((cell) => /^\d/.test(cell));
