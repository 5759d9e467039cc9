import type { ListOptions, ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemError } from '@reverse-hangman/shared/problems';
import type { SkipReason } from '@reverse-hangman/shared/word-lists';
import { decode } from './decode';
import { readEntries } from './entries';
import type { Weigh } from './evidence';
import { guessLanguage, nameOf, unknownWriting } from './language';
import { refuseBinaries, refuseMarkup } from './other-files';
import { first, sum } from './sample';
import { countSkips, type SkippedBy } from './skips';
import { spellerFor } from './speller';
import { excerpt, unreadable } from './unreadable';

export type ReadOptions = Pick<ListOptions, 'language' | 'column' | 'encoding'>;

export interface ReadList {
  /** Each spelling with its folded letters, in the order of the file. */
  words: Map<string, string>;
  report: Omit<ListPreview, 'suits'>;
}

const examplesShown = 12;

const faultsOfEntries: Partial<Record<SkipReason, string>> = {
  'digit-or-sign': 'has a digit or a sign in it',
  'too-long': `is longer than ${limits.wordLength} letters`,
};

const noAlphabet = (writing: string): ProblemError =>
  unreadable(
    'no-words',
    `These words are written in ${writing}, and none of the languages here has that alphabet.`,
  );

function noWords(skippedBy: SkippedBy, language: Language, likeliest: Language): ProblemError {
  const { reason, examples } =
    skippedBy.findLast(({ count }) => count === Math.max(...skippedBy.map((one) => one.count))) ??
    {};
  const [example] = examples ?? [];
  if (!reason || !example) {
    return unreadable(
      'empty',
      'There is nothing in this file but blank lines and comments. Put a word on each line.',
    );
  }
  const where = `There are no words in this file: line ${example.line}, "${example.text}",`;
  if (reason !== 'foreign-letter') {
    return unreadable(
      'no-words',
      `${where} ${faultsOfEntries[reason] ?? 'is a heading'}. Put a word on each line.`,
    );
  }
  const advice =
    likeliest === language
      ? ''
      : ` The list seems to be in ${nameOf(likeliest)}: choose that language.`;
  return unreadable('no-words', `${where} has a letter that ${nameOf(language)} lacks.${advice}`);
}

/** A few words with lost letters are skipped. Many mean that the whole file was saved wrongly. */
function refuseLostLetters(entries: string[], lines: number[]): void {
  const isLost = (entry: string): boolean => /\ufffd|\p{L}\?+\p{L}|^\?{2}/u.test(entry);
  const count = entries.filter(isLost).length;
  if (count <= Math.max(2, entries.length / 20) && count < entries.length / 2) return;
  const nth = entries.findIndex(isLost);
  if (nth < 0) return;
  throw unreadable(
    'garbled',
    `Letters were lost when this file was saved, as in line ${lines[nth] ?? 0}: ` +
      `"${excerpt(entries[nth] ?? '')}". Save it again from the original, as UTF-8.`,
  );
}

/** Throws a ProblemError with a `reason` where the file cannot be read as a list. */
export function readList(bytes: Buffer, options: ReadOptions, weigh: Weigh): ReadList {
  if (bytes.length === 0) throw unreadable('empty', 'The file is empty. Put a word on each line.');
  refuseBinaries(bytes);
  const { text, encoding, doubts } = decode(bytes, options, weigh);
  refuseMarkup(text);

  const entries: string[] = [];
  const lines: number[] = [];
  const skips = countSkips();
  const { column, columns, isGuess } = readEntries(text, options.column, weigh, {
    skip: skips.skip,
    take(line, entry) {
      lines.push(line);
      if (entries.push(entry) <= limits.listWords) return;
      const most = limits.listWords.toLocaleString('en');
      throw unreadable('too-many-words', `A list may have ${most} words. Split this one up.`);
    },
  });
  refuseLostLetters(entries, lines);

  const writing = unknownWriting(entries);
  if (writing && !options.language) throw noAlphabet(writing);
  const { likeliest, rivals, possible } = guessLanguage(entries, weigh);
  const language = options.language ?? likeliest;
  const isTied = !options.language && rivals.length > 0;

  const spell = spellerFor(language);
  const words = new Map<string, string>();
  let taken = 0;
  for (const [nth, entry] of entries.entries()) {
    const word = spell(entry);
    if (typeof word === 'string') {
      skips.skip(lines[nth] ?? 0, entry, word);
    } else {
      words.set(word.spelling, word.letters);
      taken++;
    }
  }
  const skippedBy = skips.byReason();
  if (words.size === 0)
    throw writing ? noAlphabet(writing) : noWords(skippedBy, language, likeliest);

  return {
    words,
    report: {
      encoding,
      wordCount: words.size,
      examples: first(words.keys(), examplesShown),
      duplicates: taken - words.size,
      skipped: sum(skippedBy.map(({ count }) => count)),
      skippedBy,
      encodings: doubts,
      question: doubts.length > 0 ? 'encoding' : isGuess ? 'column' : isTied ? 'language' : null,
      language,
      languages: isTied ? [likeliest, ...rivals] : possible,
      columns,
      column: String(column),
      clueColumn: 'none',
      header: false,
      headerRows: 0,
      rows: [],
      rowCount: lines.length,
    },
  };
}
