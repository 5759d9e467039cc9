import { parseLexiconLine, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import { sharedArray } from '../thinking/shared-array';
import type { Studied } from './game';

/** Finds words in a lexicon's text, so that a worker parses only those that it needs. */
export interface LexiconIndex extends Studied {
  /** By line, and for one past the last: where it begins in the text. */
  starts: Uint32Array;
  /** By line. */
  lengths: Uint8Array;
  distinct: Uint8Array;
  /** The lines of the words that the computer may choose. */
  pickable: Uint32Array;
  /** How many of those hold each letter. */
  frequencies: Map<Letter, number>;
}

const lineFeed = 10;

export const bufferOver = (text: Uint8Array): Buffer =>
  Buffer.from(text.buffer, text.byteOffset, text.length);

function lineStartsIn(text: Buffer): Uint32Array {
  const starts = [0];
  for (let start = 0; start < text.length; starts.push(start))
    start = text.indexOf(lineFeed, start) + 1 || text.length + 1;
  const shared = sharedArray(Uint32Array, starts.length);
  shared.set(starts);
  return shared;
}

export const entryAt = (text: Buffer, starts: Uint32Array, line: number): LexiconEntry =>
  parseLexiconLine(text.toString('utf8', starts[line], (starts[line + 1] ?? 0) - 1));

export function indexLexicon(bytes: Uint8Array): LexiconIndex {
  const text = bufferOver(bytes);
  const starts = lineStartsIn(text);
  const lengths = sharedArray(Uint8Array, starts.length - 1);
  const distinct = sharedArray(Uint8Array, lengths.length);
  const frequencies = new Map<Letter, number>();
  const chosen: number[] = [];

  for (let line = 0; line < lengths.length; line++) {
    const { letters, use } = entryAt(text, starts, line);
    lengths[line] = letters.length;
    distinct[line] = countDistinct(letters);
    if (use !== 'choose') continue;
    chosen.push(line);
    for (const letter of new Set(letters))
      frequencies.set(letter, (frequencies.get(letter) ?? 0) + 1);
  }

  const pickable = sharedArray(Uint32Array, chosen.length);
  pickable.set(chosen);
  const size = starts.byteLength + 2 * lengths.length + pickable.byteLength;
  return { starts, lengths, distinct, pickable, frequencies, size };
}
