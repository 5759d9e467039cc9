// Runs in a worker thread. The server's own thread never loads the code that reads files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { files } from '../bundled/files';
import { compile, type Compiled, type KnownWords } from './compile';
import { edited } from './edit';
import type { EditTask, Outcome, Reading, ReadTask, Task } from './reader';
import { weighWith } from './reading/evidence';
import { readList } from './reading/read-list';

/** As sets: searching the tables for each of two million words would take most of the time. */
function knownWords(dist: string, language: Language): KnownWords {
  const keysIn = (file: string): Set<string> =>
    new Set(readFileSync(join(dist, 'dictionaries', language, file), 'utf8').match(/^[^\t\n]+/gm));
  return { common: keysIn(files.common), offensive: keysIn(files.offensive) };
}

/** Copying the tables of a big list would hold up the main thread. A small one shares its memory. */
function handOver(outcome: Reading | Compiled): Outcome {
  const { words, lexicon, spellings, entries } = outcome.tables;
  const whole = [words, lexicon, spellings, entries].filter(
    ({ length }) => length > Buffer.poolSize,
  );
  return move({
    [transferableSymbol]: whole.map(({ buffer }) => buffer),
    [valueSymbol]: outcome,
  }) as unknown as Outcome;
}

async function read(file: Buffer, { dist, options, origin }: ReadTask): Promise<Reading> {
  const judge = { weigh: weighWith(dist), isUnattended: origin === 'host' };
  const { entries, report } = await readList(file, options, judge);
  const { suits, tables, revision } = compile(entries, origin, knownWords(dist, report.language));
  return { tables, revision, report: { ...report, suits } };
}

const rewrite = (lines: Buffer, { dist, edit, language }: EditTask): Compiled =>
  compile(edited(lines.toString(), edit, language), 'upload', knownWords(dist, language));

export default async function work(task: Task): Promise<Outcome> {
  try {
    const bytes = Buffer.from(task.bytes.buffer, task.bytes.byteOffset, task.bytes.length);
    return handOver('edit' in task ? rewrite(bytes, task) : await read(bytes, task));
  } catch (error) {
    // An error loses its class and its fields on the way out of a worker.
    if (!(error instanceof ProblemError)) throw error;
    return { code: error.code, detail: error.message, reason: error.reason };
  }
}
