// What stands around an entry in its cell, and is no part of it.
import { playedWordIn } from '@reverse-hangman/shared/played-word';
import { Parser } from 'htmlparser2';

const marker =
  /^([•·▪◦‣●○■□☐✓→]\s*|[-–—*+>](\s+(\[[ x]\]\s+)?|(?=\p{L}[^*]*$))|\(?\d{1,7}[.):]\s*(?=\D)|[a-z]\)\s+)/u;
const quoted = /^["“„«‘'‚»](.*)["”“»’'‘«]$/s;
const emphasised = /^\*{1,2}([^*]+)\*{1,2}$/;
const number = '\\d[\\d.,]{0,20}(e[-+]?\\d+)?%?';
const numberBefore = new RegExp(`^${number} `, 'i');
const numberAfter = new RegExp(`( ?[:=] ?| )\\(?${number}\\)?$`, 'i');

const markup = /<\/?[a-z][^<>]{0,500}>|&#?\w{1,8};/i;

function textOfHtml(html: string): string {
  let text = '';
  const onopentagname = (name: string): void => {
    if (/^(br|div|p|li)$/.test(name)) text += ' ';
  };
  new Parser({ onopentagname, ontext: (piece) => (text += piece) }).end(html);
  return text;
}

/** More than any entry or clue, and little enough for markup to be read quickly. */
const markedUpLength = 4000;

/** Without Anki's markup, anything invisible and needless spaces. Line breaks and tabs stay. */
export function clean(cell: string): string {
  if (!/\P{L}/u.test(cell)) return cell;
  return (cell.length <= markedUpLength && markup.test(cell) ? textOfHtml(cell) : cell)
    .replace(/\[sound:[^\]]{0,200}\]|(?!\u200d\p{Extended_Pictographic})\p{Cf}|[^\P{Cc}\s]/gu, '')
    .replace(/[^\S\n\t]+/g, ' ')
    .trim()
    .normalize();
}

/** A spreadsheet's cell holds one entry, however it is wrapped. One of many lines is a list by itself. */
export const isWrapped = (cell: string): boolean =>
  /[\t\n]/.test(cell) && cell.split('\n', 4).length < 4;

export const unwrapped = (cell: string): string =>
  isWrapped(cell) ? cell.replace(/\s+/g, ' ') : cell;

/** For the cells of a workbook and of JSON. */
export function cellOf(value: unknown): string {
  if (value instanceof Date) return value.toLocaleDateString('sv', { timeZone: 'UTC' });
  return typeof value === 'string' || typeof value === 'number'
    ? unwrapped(clean(String(value)))
    : '';
}

/** Without its bullet or number in the list, and its quotes or stars. */
export function bare(cell: string): string {
  if (!/\P{L}/u.test(cell)) return cell;
  const text = cell.trim().replace(marker, '');
  return ((quoted.exec(text) ?? emphasised.exec(text))?.[1] ?? text).trim();
}

const hasNumber = (cell: string): boolean => numberBefore.test(cell) || numberAfter.test(cell);

export const withoutNumbers = (cell: string): string =>
  bare(cell.replace(numberBefore, '').replace(numberAfter, ''));

/** A number beside a word is its frequency only where many have one: "catch 22" is no "catch". */
export const haveFrequencies = (cells: string[]): boolean =>
  cells.filter(hasNumber).length >= Math.max(Math.min(cells.length, 2), 0.4 * cells.length);

export const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);

const play = playedWordIn('en');

export const isEntry = (text: string): boolean => typeof play(text) !== 'string';

/** Whether it starts with a word of any language: not with a number, a code or a sentence. */
export function isWordy(cell: string): boolean {
  const word = play(bare(cell.split(/[,;\n\t](?![^(]{0,99}\))/, 1)[0] ?? ''));
  return word !== 'digit-or-sign' && word !== 'too-long';
}

export const countWords = (text: string): number => text.split(' ').filter(hasLetter).length;
