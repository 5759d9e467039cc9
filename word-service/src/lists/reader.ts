import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { ProblemError, type Fault } from '@reverse-hangman/shared/problems';
import type { Piscina } from 'piscina';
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
  /** Throws `invalid-request` with a reason, or `service-unavailable` while too many wait. */
  read(bytes: Uint8Array, options: ReadOptions, origin: Task['origin']): Promise<Reading>;
  close(): Promise<void>;
}

/** Two, so that one big file keeps nobody else waiting. */
const threads = 2;
const idleMs = 15_000;
const budgetMs = 120_000;

/** A class may send its lists at once, but big files must not pile up. */
const backlog = { files: 64, bytes: 96 * 1024 * 1024 };

const busy = (): ProblemError =>
  new ProblemError(
    'service-unavailable',
    'The server is busy reading lists. Try again in a moment.',
  );

/** A Buffer comes out of a worker as a plain array of bytes. */
const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Reads lists off the event loop, in workers that start on first use and end when idle. */
export function createReader(dist: string): Reader {
  let pool: Promise<Piscina<Task, Outcome>> | undefined;
  const waiting = { files: 0, bytes: 0 };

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
    async read(bytes, { language, column }, origin) {
      if (waiting.files >= backlog.files || waiting.bytes + bytes.length > backlog.bytes)
        throw busy();
      waiting.files++;
      waiting.bytes += bytes.length;
      const outcome = await run({ dist, bytes, options: { language, column }, origin }).finally(
        () => {
          waiting.files--;
          waiting.bytes -= bytes.length;
        },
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
