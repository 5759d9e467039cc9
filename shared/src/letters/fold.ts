import type { Alphabet, Letter } from './alphabet';

export interface Folded {
  letters: Letter[];
  /** The letters with the spaces, hyphens and apostrophes between them: one cell for each blank. */
  cells: string[];
}

const separators = new Map([
  [' ', ' '],
  ['-', '-'],
  ['\u2010', '-'],
  ['\u05be', '-'],
  ["'", "'"],
  ['\u05f3', "'"],
  ['\u2019', "'"],
  ['\u02bc', "'"],
]);

const invisible = /[\p{M}\p{Cf}]/u;

/** Typed text as it is spelled in a dictionary: trimmed, composed and in lower case. */
export const normalise = (text: string, { language }: Alphabet): string =>
  text.trim().normalize('NFKC').toLocaleLowerCase(language).normalize('NFC');

function lettersFor(character: string, alphabet: Alphabet): Letter[] | null {
  if (alphabet.letters.includes(character)) return [character];
  const mapped = alphabet.fold[character];
  if (mapped !== undefined) return Array.from(mapped);
  if (invisible.test(character)) return [];
  const [base = ''] = character.normalize('NFD');
  return alphabet.letters.includes(base) ? [base] : null;
}

/** Turns typed text into letters. Null if it has none, or a character that the alphabet lacks. */
export function fold(text: string, alphabet: Alphabet): Folded | null {
  const folded: Folded = { letters: [], cells: [] };
  for (const character of normalise(text, alphabet)) {
    const separator = separators.get(character);
    const letters = separator ? [] : lettersFor(character, alphabet);
    if (!letters) return null;
    folded.letters.push(...letters);
    folded.cells.push(...(separator ? [separator] : letters));
  }
  return folded.letters.length > 0 ? folded : null;
}

/** The one letter that typed text stands for, or null if it is anything else. */
export function foldLetter(text: string, alphabet: Alphabet): Letter | null {
  if (alphabet.letters.includes(text)) return text;
  const cells = fold(text, alphabet)?.cells;
  return cells?.length === 1 ? (cells[0] ?? null) : null;
}

export const countDistinct = (letters: Iterable<Letter>): number => new Set(letters).size;
