// A stopped server's absence is an outage, so days cannot pass by starting it with a later clock.
// They pass as downtime of less than none, which brings every slow deadline that much nearer.
import { join } from 'node:path';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import Database from 'libsql';
import { redisCollection } from '../../game-service/src/store/redis/documents';

function passInFolder(dataDir, ms) {
  const database = new Database(join(dataDir, 'games.sqlite'));
  database.exec(
    `UPDATE documents
     SET document = json_set(document, '$.value.totalMs', (document ->> '$.value.totalMs') - ${ms})
     WHERE collection = 'downtime'`,
  );
  database.close();
}

async function passInRedis(url, ms) {
  const redis = await connectRedis(url, testKit().logger);
  const ledgers = redisCollection(redis, 'downtime');
  for (let isSaved = false; !isSaved;) {
    const { value, ...document } = await ledgers.load('site');
    const next = { ...value, version: value.version + 1, totalMs: value.totalMs - ms };
    isSaved = await ledgers.save({ ...document, value: next });
  }
  redis.disconnect();
}

/** Without Redis, the server has to be stopped. With it, the replicas notice within 10 s. */
export async function letDaysPass({ DATA_DIR, REDIS_URL }, days) {
  const ms = Math.round(days * dayMs);
  await (REDIS_URL ? passInRedis(REDIS_URL, ms) : passInFolder(DATA_DIR, ms));
}

/** A game with three days for a turn, in which the invitee has to guess `clock`. */
export async function beginSlowly(inviter, invitee) {
  const terms = { kind: 'reverse-hangman', days: 3, to: invitee.id, word: 'clock' };
  const { body } = await inviter.post('/invitations', terms).expect(201);
  return (await invitee.post(`/invitations/${body.id}/accept`).expect(201)).body;
}

/** The player's notices of slow games' turns and ends. */
export async function slowNoticesOf(player) {
  const { body } = await player.get('/notices').expect(200);
  return body.items.filter(({ type }) => ['your-turn', 'time-low', 'game-over'].includes(type));
}
