// Copies a slow game in a stopped server's folder, each copy with the event that begins its turn.
// It is a process of its own, because the store's file stays locked until that ends.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { eventsOf } from '../../game-service/src/events/game-events';
import { openStore } from '../../game-service/src/store/open';
import { playerIdsOf, type StoredGame } from '../../game-service/src/store/store';

const gamesPerPair = 10;
const pairsAtOnce = 50;

const [folder = '', gameId = '', count] = process.argv.slice(2);
const store = await openStore(folder, null);
const original = await store.games.load(gameId);
if (!original) throw new Error('There is no game to copy.');
const moves = await store.games.movesOf(gameId);
const ownPlayers = playerIdsOf(original);

async function copyFor(playerIds: string[]): Promise<void> {
  let json = JSON.stringify([original, moves]).replaceAll(gameId, randomUUID());
  for (const [at, id] of ownPlayers.entries()) json = json.replaceAll(id, playerIds[at] ?? id);
  const [game, made] = JSON.parse(json) as [StoredGame, typeof moves];
  const keyed = made.map((move) => ({ move, key: null }));
  const turns = eventsOf(null, game).filter(({ type }) => type === 'turn');
  await Promise.all([
    store.put({ type: 'game', game, moves: keyed, openFor: playerIds }),
    ...turns.map((event) => store.put({ type: 'event', subscriber: 'slow', event })),
  ]);
}

for (let left = Number(count) - 2; left > 0;) {
  const pairs = Array.from({ length: pairsAtOnce }, () => [randomUUID(), randomUUID()]);
  const some = Array.from({ length: gamesPerPair }, () => pairs).flat();
  await Promise.all(some.slice(0, left).map(copyFor));
  left -= some.length;
  // The driver frees the memory of its queries only between turns of the event loop.
  await nextTurn();
}
// When the original's players hear of this one, the server has dealt with all.
await copyFor(ownPlayers);
await store.close();
