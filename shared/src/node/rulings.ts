// What admins have decided about the words of one dictionary.
import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Sanctions } from '../contracts/moderation';
import { alphabetOf } from '../letters/alphabet';
import { fold } from '../letters/fold';

export interface Rulings {
  /** Changes with the blocked words, and is empty without any. */
  revision: string;
  /** By their folded letters: how the allowed words are spelled. */
  allowed: ReadonlyMap<string, string>;
  /** Whether it is a blocked word in any spelling, or a phrase with one. */
  blocks: (text: string) => boolean;
  /** The same for a lexicon's folded letters, and much quicker. */
  blocksLetters: (letters: string) => boolean;
  hidesMeaningOf: (text: string) => boolean;
}

export function rulingsFrom(all: Sanctions['rulings']): Rulings {
  const alphabet = alphabetOf(all[0]?.language ?? 'en');
  const lettersOf = (text: string): string => fold(text, alphabet)?.letters.join('') ?? '';
  const ruled = (wanted: (typeof all)[number]['ruling']): Map<string, string> =>
    new Map(all.filter(({ ruling }) => ruling === wanted).map((one) => [one.letters, one.word]));
  const [blocked, hidden] = [ruled('block'), ruled('hide-meaning')];
  const digest = createHash('sha256').update([...blocked.keys()].sort().join(' '));

  return {
    revision: blocked.size > 0 ? digest.digest('hex').slice(0, 12) : '',
    allowed: ruled('allow'),
    blocks: (text) =>
      blocked.size > 0 &&
      [text, ...text.split(/[\s\p{P}]+/u)].some((part) => blocked.has(lettersOf(part))),
    blocksLetters: (letters) => blocked.has(letters),
    hidesMeaningOf: (text) => hidden.size > 0 && hidden.has(lettersOf(text)),
  };
}

const sliceBytes = 32 * 1024;

/** Null drops a line. It goes a slice at a time, since a lexicon has some 300,000. */
export async function editLines(
  bytes: Uint8Array,
  edit: (line: string) => string | null,
): Promise<Buffer> {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const slices: Buffer[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start + sliceBytes) + 1 || text.length;
    const lines = text.toString('utf8', start, end).split('\n').filter(Boolean).map(edit);
    slices.push(Buffer.from(lines.map((line) => (line === null ? '' : `${line}\n`)).join('')));
    start = end;
    await nextTurn();
  }
  return Buffer.concat(slices);
}
