import type { ListOptions, ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemError } from '@reverse-hangman/shared/problems';
import type { SkipReason } from '@reverse-hangman/shared/word-lists';
import type { Entry } from '../entry';
import { bare, haveFrequencies, withoutNumbers } from './cells';
import { chooseColumns } from './columns';
import { decode, type Decoded } from './decode';
import { cellsWithWords, takeEntries } from './entries';
import type { Judge } from './evidence';
import { topOf } from './headings';
import { isJsonArray, jsonSheet } from './json-sheet';
import { guessLanguage, nameOf, unknownWriting } from './language';
import { refuseBinaries, refuseMarkup } from './other-files';
import { first, spread, sum, thinOut } from './sample';
import { filled, maxColumns, type Sheet } from './sheet';
import type { SkippedBy } from './skips';
import { textSheet } from './text-sheet';
import { unreadable } from './unreadable';
import { isWorkbook, workbookSheet } from './workbook';

export type ReadOptions = Omit<ListOptions, 'name'>;

export interface ReadList {
  /** In the order of the file, with any repeats. */
  entries: Entry[];
  report: Omit<ListPreview, 'suits'>;
}

const examplesShown = 12;
const sampleSize = 300;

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

async function open(
  bytes: Buffer,
  options: ReadOptions,
  judge: Judge,
): Promise<Omit<Decoded, 'text'> & { sheet: Sheet }> {
  if (bytes.length === 0) throw unreadable('empty', 'The file is empty. Put a word on each line.');
  if (isWorkbook(bytes)) {
    const maxBytes = judge.isUnattended ? limits.hostListBytes : limits.uploadBytes;
    const sheet = await workbookSheet(bytes, maxBytes);
    return { sheet, encoding: 'UTF-8', encodings: [], isSure: true };
  }
  refuseBinaries(bytes);
  const { text, ...decoded } = decode(bytes, options.encoding, judge);
  refuseMarkup(text);
  return { ...decoded, sheet: isJsonArray(text) ? jsonSheet(text) : textSheet(text) };
}

/** Throws a ProblemError that names the cause and the fix, where the file is no list. */
export async function readList(
  bytes: Buffer,
  options: ReadOptions,
  judge: Judge,
): Promise<ReadList> {
  const { sheet, encoding, encodings, isSure } = await open(bytes, options, judge);
  const start = first(sheet.rows(), sampleSize).map(({ line, cells }) => ({
    line,
    cells: spread(cells, cells.length > sampleSize ? maxColumns : sampleSize).slice(),
  }));
  const top = topOf(start, options.header ?? sheet.headerRows?.toString(), judge.isUnattended);
  const body = start.slice(top.count);
  const header = start.slice(0, top.count).findLast((row) => filled(row).length > 1);
  const choice = chooseColumns({ header, body, shape: sheet.shape }, options, judge);
  const { column, clueColumn } = choice;

  // From all over, since the start of a sorted list says little of the rest.
  const rows = start.length < sampleSize ? body : thinOut(sheet.rows(), sampleSize).slice(1);
  const cells = spread(
    rows.flatMap((row) => cellsWithWords(row, column)).filter(Boolean),
    sampleSize,
  ).map(bare);
  const isCounted = haveFrequencies(cells);
  const words = cells
    .flatMap((cell) => cell.replace(/^[^:]{1,99}: (?=\D)/, '').split(/[,;\t\n](?! ?[-¨])/, 9))
    .map((word) => (isCounted ? withoutNumbers(word.trim()) : word.trim()));
  const writing = unknownWriting(words);
  if (writing && isSure && !options.language) throw noAlphabet(writing);
  const guess = guessLanguage(words, judge);
  const [likeliest = 'en'] = guess.ranking;
  const language = options.language ?? likeliest;

  const layout = { column, clueColumn, headerRows: top.count, isCounted };
  const { entries, skippedBy, ...grid } = takeEntries(sheet, layout, language);
  const spellings = new Set<string>();
  for (const { spelling } of entries) spellings.add(spelling);
  if (spellings.size === 0 && isSure)
    throw writing ? noAlphabet(writing) : noWords(skippedBy, language, likeliest);

  const doubts = [
    ['encoding', !isSure],
    ['column', !choice.isSure],
    ['language', !options.language && !guess.isSure],
    ['header', top.doubt !== null],
  ] as const;
  return {
    entries,
    report: {
      encoding,
      wordCount: spellings.size,
      examples: first(spellings, examplesShown),
      duplicates: entries.length - spellings.size,
      skipped: sum(skippedBy.map(({ count }) => count)),
      skippedBy,
      question: doubts.find(([, isOpen]) => isOpen)?.[0] ?? null,
      encodings,
      language,
      languages: guess.ranking,
      columns: choice.columns,
      column: String(column),
      clueColumn: String(clueColumn),
      header: top.count > 0 && options.header !== 'false',
      headerRows: top.count,
      ...grid,
    },
  };
}
