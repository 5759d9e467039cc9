// Words for a command that runs once and exits. It needs no server, and no worker to keep one free.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { besideTheCode } from './beside-the-code';
import { files } from './bundled/files';
import { doubtIn } from './lists/questions';

export interface WordsOfFile extends Pick<ListPreview, 'language' | 'skippedBy'> {
  /** As folded letters. */
  words: Iterable<string>;
  /** What had to be guessed about the file, in two sentences. */
  doubt: string | null;
}

/** Throws a ProblemError that says why, if the bytes are no word list. */
export async function wordsOfFile(
  bytes: Buffer,
  language?: Language,
  dist: string = besideTheCode,
): Promise<WordsOfFile> {
  // The classic lists are one English word a line and nothing else, which leaves nothing to work out.
  const text = bytes.toString('latin1').toLowerCase();
  const plainWords =
    (language ?? 'en') === 'en' && !/[^a-z\r\n]|[a-z]{65}/.test(text) && text.match(/[a-z]+/g);
  if (plainWords) return { language: 'en', words: plainWords, skippedBy: [], doubt: null };

  const { readList } = await import('./lists/reading/read-list');
  const { weighWith } = await import('./lists/reading/evidence');
  const judge = { weigh: weighWith(dist), isUnattended: true };
  const { entries, report } = await readList(bytes, { language }, judge);
  const words = entries.map(({ letters }) => letters);
  const outcome =
    report.question === 'header' && report.header ? 'It was left out' : 'The first was taken';
  return { ...report, words, doubt: report.question && `${doubtIn(report)}. ${outcome}.` };
}

/** A bundled lexicon, as folded letters. */
export async function wordsOfLanguage(language: Language): Promise<string[]> {
  const text = await readFile(join(besideTheCode, 'dictionaries', language, files.lexicon), 'utf8');
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => parseLexiconLine(line).letters);
}
