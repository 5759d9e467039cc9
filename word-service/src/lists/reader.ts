import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ListEdit } from '@reverse-hangman/shared/contracts/list-entries';
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { ProblemError, type Fault } from '@reverse-hangman/shared/problems';
import type { Piscina } from 'piscina';
import type { Caller } from '../asker';
import type { Compiled } from './compile';
import { busy, createReadingLine } from './reading-line';
import type { ReadOptions } from './reading/read-list';
import type { Tables } from './tables';

export interface ReadTask {
  dist: string;
  bytes: Uint8Array;
  options: ReadOptions;
  origin: 'host' | 'upload';
}

export interface EditTask {
  dist: string;
  /** The lines of the list's entries. */
  bytes: Uint8Array;
  edit: ListEdit;
  language: Language;
}

export type Task = ReadTask | EditTask;

export interface Reading {
  report: ListPreview;
  tables: Tables;
  revision: string;
}

export type Outcome =
  Reading | Compiled | { code: ProblemError['code']; detail: string; reason: Fault | undefined };

export interface Reader {
  /**
   * The host's own file has no caller. Throws `invalid-request` with a reason, `rate-limited` while
   * too many of the caller's wait, or `service-unavailable` while too many of everybody's do.
   */
  read(bytes: Uint8Array, options: ReadOptions, caller: Caller | null): Promise<Reading>;
  /** Gives the list that an edit makes of these entries. It throws as `read` does. */
  edit(lines: Buffer, edit: ListEdit, language: Language, caller: Caller): Promise<Compiled>;
  close(): Promise<void>;
}

/** One for files up to this size and one for the rest, so that a class's lists wait for no big one. */
const threads = 2;
const smallBytes = 128 * 1024;
const idleMs = 15_000;
const budgetMs = 120_000;

/** A Buffer comes out of a worker as a plain array of bytes. */
const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Reads lists off the event loop, in workers that start on first use and end when idle. */
export function createReader(dist: string): Reader {
  let pool: Promise<Piscina<Task, Outcome>> | undefined;
  const [small, big] = [createReadingLine(), createReadingLine()];

  async function run(task: Task): Promise<Outcome> {
    pool ??= import('piscina').then(
      ({ Piscina }) =>
        new Piscina<Task, Outcome>({
          filename: pathToFileURL(join(dist, 'list-worker.js')).href,
          minThreads: 0,
          maxThreads: threads,
          idleTimeout: idleMs,
          recordTiming: false,
          resourceLimits: { maxOldGenerationSizeMb: 1024 },
        }),
    );
    const signal = AbortSignal.timeout(budgetMs);
    return (await pool).run(task, { signal }).catch((cause: unknown) => {
      throw signal.aborted ? busy() : cause;
    });
  }

  async function inLine<Made extends Reading | Compiled>(
    task: Task,
    caller: Caller | null,
  ): Promise<Made> {
    const { length } = task.bytes;
    const outcome = await (length <= smallBytes ? small : big)(caller, length, () => run(task));
    if ('detail' in outcome) {
      throw new ProblemError(outcome.code, outcome.detail, { reason: outcome.reason });
    }
    const { words, lexicon, spellings, entries } = outcome.tables;
    const tables = {
      words: asBuffer(words),
      lexicon: asBuffer(lexicon),
      spellings: asBuffer(spellings),
      entries: asBuffer(entries),
    };
    return { ...outcome, tables } as Made;
  }

  return {
    read: (bytes, options, caller) =>
      inLine({ dist, bytes, options, origin: caller ? 'upload' : 'host' }, caller),
    edit: (bytes, edit, language, caller) => inLine({ dist, bytes, edit, language }, caller),
    close: async () => (await pool)?.destroy(),
  };
}
