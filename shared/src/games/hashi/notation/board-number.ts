// A number holds a shape and a seed, from which the generator draws the same board anywhere.
// People keep numbers on paper, so neither this layout nor what the generator draws may change.
import { difficulties, sideRange, type Shape } from '../terms';

export interface Numbered {
  shape: Shape;
  /** From 0 up to, but never, `boardsPerShape`. */
  seed: number;
}

export const boardsPerShape = 800_000;

/** With its check digit, a square's number has 9 digits and any other 11. No code is as long. */
const firstSquare = 30_000_000;
const firstOblong = 3_000_000_000;

const sides = sideRange.max - sideRange.min + 1;

/** Damm's table, which finds any one wrong digit, and any two neighbours that are swapped. */
const damm =
  '0317598642709215486342068713591750983426612304597836742095815869720134894536201794386172052581436790';

const checkDigit = (digits: string): number =>
  Array.from(digits, Number).reduce((row, digit) => Number(damm[row * 10 + digit]), 0);

export function makeBoardNumber({ shape, seed }: Numbered): string {
  const [across, down] = [shape.width - sideRange.min, shape.height - sideRange.min];
  const [first, size] =
    across === down ? [firstSquare, down] : [firstOblong, across * sides + down];
  const kind = size * difficulties.length + difficulties.indexOf(shape.difficulty);
  const digits = String(first + kind * boardsPerShape + seed);
  return `${digits}${checkDigit(digits)}`;
}

/** Null unless these are the very digits that some board has. */
export function parseBoardNumber(digits: string): Numbered | null {
  const isSquare = digits.length === 9;
  const place = Number(digits.slice(0, -1)) - (isSquare ? firstSquare : firstOblong);
  const kind = Math.floor(place / boardsPerShape);
  const difficulty = difficulties[kind % difficulties.length];
  const size = Math.floor(kind / difficulties.length);
  const width = sideRange.min + (isSquare ? size : Math.floor(size / sides));
  const height = sideRange.min + (size % sides);
  if (!difficulty || place < 0 || width > sideRange.max) return null;
  const numbered = { shape: { width, height, difficulty }, seed: place % boardsPerShape };
  return makeBoardNumber(numbered) === digits ? numbered : null;
}

/** The digits of what is meant as a number, rightly typed or not, or of a link with one. */
export function boardNumberIn(text: string): string | null {
  const typed = text.normalize('NFKC').trim();
  const digits = (/\/hashi\/board\/([\d-]+)\/?$/.exec(typed)?.[1] ?? typed).replace(
    /[ \p{Pd}]/gu,
    '',
  );
  return /^\d{7,13}$/.test(digits) ? digits : null;
}

/** In threes, as one would read it out. */
export const spacedNumber = (digits: string): string => digits.replace(/\d{3}(?=\d)/g, '$& ');
