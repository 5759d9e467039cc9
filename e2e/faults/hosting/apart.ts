import { testSecret } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { createConnection } from 'mysql2/promise';
import { startMysqlServer } from '../../../scripts/jest/mysql-server.js';
import { scratchFolder } from '../../testing/processes';
import { startDictionary } from './dictionary';
import { closeLater, freeUrl, startProgram } from './programs';
import { startRelay } from './relay';

async function startHistory(startService) {
  const mysql = await startMysqlServer({ durable: true });
  closeLater(mysql.remove);
  const connection = await createConnection({ uri: mysql.url, allowPublicKeyRetrieval: true });
  await connection.query('CREATE DATABASE history');
  await connection.end();
  return {
    mysql,
    history: await startService('history', { DATABASE_URL: `${mysql.url}/history` }),
  };
}

/** What compose runs, as processes: each service alone, two replicas, MySQL and Redis. */
export async function startApart() {
  const dictionary = await startDictionary();
  const redis = await startRedis();
  closeLater(redis.remove);
  const startService = async (name, env) =>
    startProgram([`dist/${name}-service.js`], await freeUrl(), {
      AUTH_SECRET: testSecret,
      DATA_DIR: scratchFolder(),
      REDIS_URL: redis.url,
      ...env,
    });

  const [{ mysql, history }, words] = await Promise.all([
    startHistory(startService),
    startService('word', { DICTIONARY_API_URL: dictionary.url }),
  ]);
  const relay = await startRelay(history.url);
  closeLater(relay.close);
  const neighbours = { WORD_SERVICE_URL: words.url, HISTORY_SERVICE_URL: relay.url };
  const replicas = await Promise.all([1, 2].map(() => startService('game', neighbours)));

  const urls = { gameUrls: replicas.map(({ url }) => url), historyUrl: history.url };
  return { dictionary, redis, mysql, words, history, relay, replicas, urls };
}
