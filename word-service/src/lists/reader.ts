import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { ProblemError, type Fault } from '@reverse-hangman/shared/problems';
import type { Piscina } from 'piscina';
import type { Caller } from '../asker';
import { busy, createReadingLine } from './reading-line';
import type { ReadOptions } from './reading/read-list';
import type { Tables } from './tables';

export interface Task {
  dist: string;
  bytes: Uint8Array;
  options: ReadOptions;
  origin: 'host' | 'upload';
}

export interface Reading {
  report: ListPreview;
  tables: Tables;
  revision: string;
}

export type Outcome = Reading | { detail: string; reason: Fault | undefined };

export interface Reader {
  /**
   * The host's own file has no caller. Throws `invalid-request` with a reason, `rate-limited` while
   * too many of the caller's wait, or `service-unavailable` while too many of everybody's do.
   */
  read(bytes: Uint8Array, options: ReadOptions, caller: Caller | null): Promise<Reading>;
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

  return {
    async read(bytes, { language, column, encoding }, caller) {
      const line = bytes.length <= smallBytes ? small : big;
      const origin = caller ? 'upload' : 'host';
      const outcome = await line(caller, bytes.length, () =>
        run({ dist, bytes, options: { language, column, encoding }, origin }),
      );
      if ('detail' in outcome) {
        throw new ProblemError('invalid-request', outcome.detail, { reason: outcome.reason });
      }
      const { words, lexicon, spellings } = outcome.tables;
      const tables = {
        words: asBuffer(words),
        lexicon: asBuffer(lexicon),
        spellings: asBuffer(spellings),
      };
      return { ...outcome, tables };
    },
    close: async () => (await pool)?.destroy(),
  };
}
