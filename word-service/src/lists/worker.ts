// Runs in a worker thread. The server's own thread never loads the code that reads files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { files } from '../bundled/files';
import { languageFacts } from '../language-facts';
import { compile, type KnownWords } from './compile';
import type { Outcome, Reading, Task } from './reader';
import { weighWith } from './reading/evidence';
import { readList } from './reading/read-list';

/** As sets: searching the tables for each of two million words would take most of the time. */
function knownWords(dist: string, language: Language): KnownWords {
  const keysIn = (file: string): Set<string> =>
    new Set(readFileSync(join(dist, 'dictionaries', language, file), 'utf8').match(/^[^\t\n]+/gm));
  return { common: keysIn(files.common), offensive: keysIn(files.offensive) };
}

/** Copying the tables of a big list would hold up the main thread. A small one shares its memory. */
function handOver(reading: Reading): Outcome {
  const { words, lexicon, spellings } = reading.tables;
  const whole = [words, lexicon, spellings].filter(({ length }) => length > Buffer.poolSize);
  return move({
    [transferableSymbol]: whole.map(({ buffer }) => buffer),
    [valueSymbol]: reading,
  }) as unknown as Outcome;
}

export default function read({ dist, bytes, options, origin }: Task): Outcome {
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const { words, report } = readList(file, options, weighWith(languageFacts(dist)));
    const { suits, ...compiled } = compile(words, origin, knownWords(dist, report.language));
    return handOver({ ...compiled, report: { ...report, suits } });
  } catch (error) {
    // An error loses its class and its fields on the way out of a worker.
    if (!(error instanceof ProblemError)) throw error;
    return { detail: error.message, reason: error.reason };
  }
}
