import { testSecret } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { visitor } from '../../testing/players';
import { runEntry, startEntry } from '../../testing/processes';

const gameService = ['dist/game-service.js'];

/** A Redis, word-service and history-service, for replicas of game-service to be started on. */
export async function startFleet() {
  const [redis, words, history] = await Promise.all([
    startRedis(),
    ...['word', 'history'].map((name) =>
      startEntry([`dist/${name}-service.js`], { AUTH_SECRET: testSecret }),
    ),
  ]);
  afterAll(() => redis.remove());
  const env = {
    AUTH_SECRET: testSecret,
    REDIS_URL: redis.url,
    WORD_SERVICE_URL: words.url,
    HISTORY_SERVICE_URL: history.url,
  };
  return {
    redis,
    history,
    startReplica: (more) => startEntry(gameService, { ...env, ...more }),
    runReplica: (more) => runEntry(gameService, { ...env, ...more }),
  };
}

/** The same player, calling another replica. */
export const at = (replica, { token, id, name }) =>
  Object.assign(visitor(replica.url, token), { id, name });
