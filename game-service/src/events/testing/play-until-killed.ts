// A process that plays game after game, and prints the id of each once its end is acknowledged.
import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { createEngine } from '../../engine/engine';
import { openStore } from '../../store/open';
import { thinkingWorld } from '../../thinking/testing/world';
import { playOnce } from './contract';
import { startTally } from './tally';

const { DATA_DIR, REDIS_URL, PLAYER, TALLY } = process.env;
const world = thinkingWorld();
const store = await openStore(DATA_DIR, REDIS_URL && (await connectRedis(REDIS_URL, world.logger)));
const tally = startTally(store, world.logger);
if (TALLY === 'stalled') await tally.stop();

const engine = createEngine({ ...world, store: store.games });
const players = [PLAYER, `against-${PLAYER}`].map((id) => ({ id, name: id, guest: true }));
for (;;) console.log(await playOnce(engine, players));
