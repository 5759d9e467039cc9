// Words, alphabets and lives as rows of marks. No mark differs from another by colour alone.
import { creditFor, type Explained } from '@reverse-hangman/shared/credit';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Client } from '../client';
import { chunks, flow } from '../terminal/layout';
import type { Ink } from '../terminal/paint';
import type { Block } from '../terminal/terminal';

const rightToLeft = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
const leftToRightMark = '\u200e';

/** Keeps a terminal that knows about direction from pulling what follows into a Hebrew or Arabic run. */
export const inSentence = (text: string): string =>
  rightToLeft.test(text) ? text + leftToRightMark : text;

/** Georgian has no capitals in use, and that of ß reads as other letters. */
export function capital(letter: string, language: Language): string {
  const upper = letter.toLocaleUpperCase(language);
  const isPlain = language === 'ka' || upper.toLocaleLowerCase(language) !== letter;
  return inSentence(isPlain ? letter : upper);
}

/**
 * Only some terminals turn a line around, and none knows which way blanks run. So a row is put in
 * the order in which it is to be seen, and `capital` pins each letter to its place.
 */
function inReadingOrder(rows: string[][], language: Language, gap: string, filler: string): Block {
  if (alphabetOf(language).direction === 'ltr') return rows.map((row) => row.join(gap));
  const longest = Math.max(...rows.map((row) => row.length));
  return rows.map((row) =>
    [...Array<string>(longest - row.length).fill(filler), ...row.toReversed()].join(gap),
  );
}

/** One mark a cell, in rows that break between words where they can. */
export function spell(marks: string[], language: Language, columns: number): Block {
  const most = Math.max(Math.ceil(columns / 2), 1);
  const rows: string[][] = [];
  for (let rest = marks; rest.length > 0;) {
    const space = rest.length > most ? rest.lastIndexOf(' ', most) : -1;
    const atSpace = space > most / 2;
    rows.push(rest.slice(0, atSpace ? space : most));
    rest = rest.slice(atSpace ? space + 1 : most);
  }
  return inReadingOrder(rows, language, ' ', ' ');
}

/** A pattern holds folded letters, but five Hebrew ones are written otherwise at a word's end. */
function asWritten(cell: string, next: string | null | undefined, language: Language): string {
  if (language !== 'he' || !(next === undefined || next === ' ' || next === '-')) return cell;
  const { fold } = alphabetOf(language);
  return Object.keys(fold).find((form) => fold[form] === cell) ?? cell;
}

export const patternMarks = (
  { paint }: Client,
  { pattern, language }: { pattern: (string | null)[]; language: Language },
): string[] =>
  pattern.map((cell, index) => {
    const written = asWritten(cell ?? '_', pattern[index + 1], language);
    return cell === ' ' ? cell : paint('strong', capital(written, language));
  });

interface Guesses {
  language: Language;
  pattern: (string | null)[];
  guessed: string[];
}

/** The alphabet: a used letter is in brackets if the word has it, and else a dot. */
export function keyboard(
  { paint }: Client,
  { language, pattern, guessed }: Guesses,
  hitInk: Ink,
  columns: number,
  letters: readonly string[] = alphabetOf(language).letters,
): Block {
  const keys = letters.map((letter) => {
    const name = capital(letter, language);
    if (!guessed.includes(letter)) return ` ${name} `;
    return pattern.includes(letter) ? paint(hitInk, `(${name})`) : paint('faint', ' · ');
  });
  const rows = Math.ceil(keys.length / Math.max(Math.min(Math.floor(columns / 3), 16), 1));
  return inReadingOrder(chunks(keys, Math.ceil(keys.length / rows)), language, '', '   ');
}

export function livesLine(
  { t, paint }: Client,
  { lives, maxLives }: { lives: number; maxLives: number },
): string {
  const hearts = paint('bad', '♥'.repeat(lives)) + paint('faint', '·'.repeat(maxLives - lives));
  return `${hearts}  ${t('board.lives', { lives, maxLives })}`;
}

/** Goes under a meaning. A terminal makes a link of an address that is written out. */
export function creditLines(
  { t, paint }: Client,
  word: Explained,
  language: Language,
  columns: number,
): Block {
  const credit = creditFor(word, language);
  if (!credit) return [];
  const { source, licence, url } = credit;
  const pieces = [`${t('dictionaries.credit', { source })}, ${licence}:`, url];
  return flow(pieces, columns).map((line) => paint('faint', line));
}
