// The entries of a list are a table of lines, in its order: text, clue, article and spelling, with
// tabs between. An entry that is just its spelling is that alone.
import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type { Tables } from './tables';

/** An empty string stands for no clue, or no article. */
export interface Entry {
  /** As it was written. */
  text: string;
  clue: string;
  article: string;
  /** Of the word that is played, in lower case. */
  spelling: string;
  /** Folded. */
  letters: string;
}

type Stored = Omit<Entry, 'letters'>;

export const newline = 0x0a;

/** On one line, and with nothing that would steer a terminal or turn the text around it. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\u202a-\u202e\u2066-\u2069\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

export const isPlain = ({ text, clue, spelling }: Stored): boolean => text === spelling && !clue;

export const makeEntryLine = (entry: Stored): string =>
  isPlain(entry) ? entry.text : [entry.text, entry.clue, entry.article, entry.spelling].join('\t');

export function parseEntryLine(line: string): Stored {
  const [text = '', clue = '', article = '', spelling = text] = line.split('\t');
  return { text, clue, article, spelling };
}

export const entryLinesOf = ({ entries, words }: Tables): Buffer =>
  entries.length > 0 ? entries : words;

export const asListed = ({ text, spelling, article, clue }: Stored): ListEntry => ({
  text,
  word: spelling,
  article: article || null,
  clue: clue || null,
});

/** Those that are played in this spelling and are more than that, up to `most`. */
export function entriesSpelled({ entries }: Tables, spelling: string, most: number): ListEntry[] {
  const found: ListEntry[] = [];
  const ending = Buffer.from(`\t${spelling}\n`);
  let at = entries.indexOf(ending);
  for (; at >= 0 && found.length < most; at = entries.indexOf(ending, at + 1)) {
    const start = entries.lastIndexOf(newline, at) + 1;
    found.push(asListed(parseEntryLine(entries.toString('utf8', start, at + ending.length - 1))));
  }
  return found;
}
