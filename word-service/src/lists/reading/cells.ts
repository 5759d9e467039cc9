// What stands around a word in its cell.

const marker =
  /^([•·▪◦‣●○■□☐✓→]\s*|[-–—*+>](\s+(\[[ x]\]\s+)?|(?=\p{L}[^*]*$))|\(?\d{1,7}[.):]\s*(?=\D)|[a-z]\)\s+)/u;
const quoted = /^["“„«‘'‚»](.*)["”“»’'‘«]$/s;
const emphasised = /^\*{1,2}([^*]+)\*{1,2}$/;
const number = '\\d[\\d.,]{0,20}(e[-+]?\\d+)?%?';
const numberBefore = new RegExp(`^${number} `, 'i');
const numberAfter = new RegExp(`( ?[:=] ?| )\\(?${number}\\)?$`, 'i');

/** Without its bullet or number in the list, its quotes or stars, and needless spaces. */
export function bare(cell: string): string {
  if (!/\P{L}/u.test(cell)) return cell;
  const text = cell
    .replace(/[ \t]+/g, ' ')
    .trim()
    .replace(marker, '');
  return ((quoted.exec(text) ?? emphasised.exec(text))?.[1] ?? text).trim();
}

export const hasNumber = (cell: string): boolean =>
  numberBefore.test(cell) || numberAfter.test(cell);

export const withoutNumbers = (cell: string): string =>
  bare(cell.replace(numberBefore, '').replace(numberAfter, ''));

/** A number beside a word is its frequency only where many have one: "catch 22" is no "catch". */
export const haveFrequencies = (cells: string[]): boolean =>
  cells.filter(hasNumber).length >= Math.max(Math.min(cells.length, 2), 0.4 * cells.length);

export const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);

/** Not a number, a date or a code. */
export const isWordy = (cell: string): boolean =>
  hasLetter(cell) &&
  !/[\d@_]|^(true|false|n\/a|null|nan|-?inf(inity)?)$/i.test(withoutNumbers(cell));

export const countWords = (text: string): number => text.split(' ').filter(hasLetter).length;
