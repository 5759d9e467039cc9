// Fills a challenge's table in a stopped server's folder, since playing 100,000 boards takes too
// long. It is a process of its own, because the store's file stays locked until that ends.
import { randomUUID } from 'node:crypto';
import type { StoredScore } from '../../game-service/src/challenges/entrant';
import { createTables } from '../../game-service/src/challenges/tables';
import { seededRandom } from '../../game-service/src/games/random';
import { createChannel } from '../../game-service/src/live/hub';
import { openStore } from '../../game-service/src/store/open';

const [folder = '', code = '', players, words] = process.argv.slice(2);
const store = await openStore(folder, null);
const tables = createTables(store.documents, createChannel());
const random = seededRandom(1);

/** With 19 guesses, as many as a good round of Reverse Hangman has. */
function someScore(): StoredScore {
  const points = Math.floor(random() * 4);
  const guesses = Array.from('abdefghijmnpqrstuvw').join('\n');
  return { outcome: points === 0 ? 'hanged' : 'noble-sweep', points, guesses };
}

await Promise.all(
  Array.from({ length: Number(players) }, async (_player, nth) => {
    const player = { id: randomUUID(), name: `Pupil ${nth}`, guest: true };
    const { id } = await tables.enter(code, player, 'player');
    const scores = Array.from({ length: Number(words) }, someScore);
    await tables.change(id, (entrant) => ({ ...entrant, scores, begun: scores.length }));
  }),
);
await store.close();
