import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { Piscina } from 'piscina';

type Client = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<Client['transaction']>>;

/**
 * libsql's client opens a connection for each transaction and never closes it, so a busy server
 * runs out of files. Prisma lets nothing else through during a transaction, so one connection does.
 */
export class OneConnectionAdapter extends PrismaLibSql {
  constructor(
    url: string,
    private readonly pragmas: string,
    private readonly onError: (error: unknown) => void,
  ) {
    super({ url });
  }

  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const report = (error: unknown): never => {
      this.onError(error);
      throw error;
    };
    let isSetUp = false;

    const executeNow = client.execute.bind(client);
    // Statements are synchronous, and in `serve` a long run of them would hold up every move.
    const execute: Transaction['execute'] = (statement) =>
      nextTurn()
        .then(async () => {
          if (!isSetUp) await client.executeMultiple(this.pragmas);
          isSetUp = true;
          return executeNow(statement);
        })
        .catch(report);
    // libsql leaves a statement open when another process has the lock, and no commit works after.
    client.execute = (statement: Parameters<Transaction['execute']>[0]) =>
      execute(statement).catch((error: unknown) => {
        if (errorCode(error) === 'SQLITE_BUSY') {
          client.reconnect();
          isSetUp = false;
        }
        throw error;
      });

    const transaction: Pick<Transaction, 'execute' | 'commit' | 'rollback'> = {
      execute,
      // Unlike `execute`, this rolls back a transaction that is still open after it.
      commit: () => client.executeMultiple('COMMIT').catch(report),
      rollback: () => client.executeMultiple('ROLLBACK'),
    };
    client.transaction = async () => {
      await client.execute('BEGIN IMMEDIATE');
      return transaction as Transaction;
    };
    return client;
  }
}

/** An idle thread ends after this long, and gives its memory back. */
const idleMs = 60_000;

/**
 * SQLite works on the thread that calls it. In `serve`, a statistic over many rows would hold up
 * every move, so such reads have a thread and a connection of their own.
 */
export class ReaderAdapter extends PrismaLibSql {
  constructor(
    private readonly file: string,
    private readonly onError: (error: unknown) => void,
  ) {
    super({ url: ':memory:' });
  }

  override createClient(): Client {
    const thread = new Piscina<object, { failure?: object }>({
      filename: new URL('sqlite-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      // A statement's memory is freed only after a collection and a turn of the thread's event loop.
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const execute = async (query: object): Promise<object> => {
      const answer = await thread.run({ ...query, file: this.file });
      if (!answer.failure) return answer;
      const error = Object.assign(new Error(), answer.failure);
      this.onError(error);
      throw error;
    };
    return { execute, close: () => void thread.destroy() } as unknown as Client;
  }
}
