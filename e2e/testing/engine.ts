// The engine on a clock that the test moves, with the real store and word-service.
import { join } from 'node:path';
import { createTransport } from '@reverse-hangman/shared/client/transport';
import { host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../game-service/src/engine/engine';
import { connectWordService } from '../../game-service/src/neighbours/word-service';
import { openEmbeddedStore } from '../../game-service/src/store/embedded/store';
import { thinkingWorld } from '../../game-service/src/thinking/testing/world';
import { startForTest } from '../../word-service/src/testing/start';
import { scratchFolder } from './processes';

export const [ada, ben, cy] = ['Ada', 'Ben', 'Cy'].map((name) => ({
  id: `id-of-${name.toLowerCase()}`,
  name,
  guest: false,
}));

/** What it gives has a new store and engine in each test. */
export async function engineForTests() {
  const kit = testKit();
  const wordService = await host(await startForTest(kit, { DICTIONARY_API_URL: 'off' }), kit);
  const baseUrl = `${wordService.url}/internal`;
  const words = connectWordService(createTransport({ baseUrl, token: kit.tokens.forService }));

  const site = {
    /** Starts an online game, with a list of players for each seat. */
    async sitDown(kind, teams, { settings = {}, ranked = false } = {}) {
      const seats = teams.map((players) => ({ players, computer: null }));
      site.id = (await site.engine.start({ kind, opponent: 'online', ranked, settings, seats })).id;
    },
    game: (player = null) => site.engine.get(site.id, player),
    async play(player, ...moves) {
      for (const move of moves.flat()) await site.engine.move(site.id, player, move);
    },
    async wait(seconds) {
      for (let second = 0; second < seconds; second++) {
        site.time += 1000;
        await site.engine.timers.tick();
        await site.engine.timers.settled();
      }
    },
    async runOutOfTime() {
      const { version } = await site.game();
      while ((await site.game()).version === version) await site.wait(1);
    },
    record: async () => (await site.store.outbox.undelivered({ skip: 0, take: 1 }))[0],
  };

  beforeEach(async () => {
    const file = join(scratchFolder(), 'games.sqlite');
    const store = openEmbeddedStore(file);
    const engine = createEngine(thinkingWorld({ store: store.games, words, now: () => site.time }));
    Object.assign(site, { engine, file, store, time: 0 });
    await site.engine.timers.tick();
  });
  afterEach(() => site.store.close());
  afterAll(() => wordService.close());
  return site;
}
