import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { solveGhost } from '@reverse-hangman/game-service';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { wordsOfFile, wordsOfLanguage } from '@reverse-hangman/word-service';

export interface SolveOptions {
  words?: string;
  language?: Language;
  minLength: string;
}

const refusal = (detail: string): ProblemError => new ProblemError('invalid-request', detail);

/** What is printed comes from files and arguments, and so may hold anything. */
const plain = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, '?');

async function bytesOf(file: string): Promise<Buffer> {
  // One byte past the limit tells enough, also of a pipe that never ends.
  const bytes = await buffer(createReadStream(file, { end: limits.hostListBytes })).catch(
    (error: unknown) => {
      throw refusal(`${file} cannot be read (${String(errorCode(error))}).`);
    },
  );
  if (bytes.length <= limits.hostListBytes) return bytes;
  throw refusal(`${file} is larger than ${limits.hostListBytes / 2 ** 20} MB.`);
}

async function listFor({
  words: file,
  language,
}: SolveOptions): Promise<{ language: Language; words: Iterable<string> }> {
  if (file === undefined) {
    const words = await wordsOfLanguage(language ?? 'en');
    if (words.length > 0) return { language: language ?? 'en', words };
    throw refusal('That language has no bundled list. Name one with --words.');
  }

  const list = await wordsOfFile(await bytesOf(file), language);
  if (list.doubt) console.error(plain(list.doubt));
  for (const { reason, count, examples } of list.skippedBy) {
    const shown = examples.map(({ line, text }) => `"${text}" in line ${line}`);
    console.error(plain(`Skipped ${count} (${reason}), such as ${shown.join(', ')}.`));
  }
  return list;
}

async function linesFor(fragments: string[], options: SolveOptions): Promise<string[]> {
  const { language, words } = await listFor(options);
  const alphabet = alphabetOf(language);
  const winningLetters = solveGhost(words, Number(options.minLength));
  return fragments.map((fragment) => {
    const letters = fragment === '' ? [] : fold(fragment, alphabet)?.letters;
    if (!letters)
      throw refusal(`"${fragment}" is not made of letters of the list's alphabet (${language}).`);
    const winning = winningLetters(letters.join(''));
    return `${plain(fragment)}\t${alphabet.letters.filter((letter) => winning.includes(letter)).join('')}`;
  });
}

export async function solve(fragments: string[], options: SolveOptions): Promise<void> {
  try {
    console.log((await linesFor(fragments.length > 0 ? fragments : [''], options)).join('\n'));
  } catch (error) {
    console.error(error instanceof ProblemError ? plain(error.message) : error);
    process.exitCode = 1;
  }
}
