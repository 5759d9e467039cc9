import { setImmediate as nextTurn } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';

type Client = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<Client['transaction']>>;

/**
 * libsql's client opens a connection for each transaction and never closes it, so a busy server
 * runs out of files. Prisma lets nothing else through during a transaction, so one connection does.
 */
export class OneConnectionAdapter extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const execute = client.execute.bind(client);
    // libsql leaves a statement open when another process has the lock, and no commit works after.
    client.execute = (statement: Parameters<Transaction['execute']>[0]) =>
      execute(statement).catch((error: unknown) => {
        if (errorCode(error) === 'SQLITE_BUSY') client.reconnect();
        throw error;
      });

    const transaction: Pick<Transaction, 'execute' | 'commit' | 'rollback'> = {
      // Statements are synchronous, and in `serve` a long run of them would hold up every move.
      execute: (statement: Parameters<Transaction['execute']>[0]) =>
        nextTurn().then(() => execute(statement)),
      // Unlike `execute`, this rolls back a transaction that is still open after it.
      commit: () => client.executeMultiple('COMMIT'),
      rollback: () => client.executeMultiple('ROLLBACK'),
    };
    client.transaction = async () => {
      await client.execute('BEGIN IMMEDIATE');
      return transaction as Transaction;
    };
    return client;
  }
}
