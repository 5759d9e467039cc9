import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countersInMemory } from '@reverse-hangman/shared/node/counters';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../engine/engine';
import { seededRandom } from '../../games/random';
import { createChannel, createPresence, localHub } from '../../live/hub';
import { startNotices } from '../../notices/notices';
import { collectionIn } from '../../store/collections';
import { openEmbeddedStore } from '../../store/embedded/store';
import { thinkingWorld } from '../../thinking/testing/world';
import { createRoomKeeper } from '../keeper';
import { createLobby } from '../lobby';
import { tellOfRematch } from '../rematch-notices';
import { roomsSchema } from '../room';
import { createStarter } from '../starter';

export const [ada, ben, cat, dan, eve] = ['ada', 'ben', 'cat', 'dan', 'eve'].map((id) => ({
  id,
  name: id[0].toUpperCase() + id.slice(1),
  guest: true,
}));

export const seatsIn = ({ members }) =>
  Object.fromEntries(members.map(({ player, seat }) => [player.id, seat]));

const english = {
  id: 'en',
  language: 'en',
  wordCount: 1,
  suits: { 'reverse-hangman': 1, hangman: 1, ghost: 1 },
};

/** Two replicas on one store, with a clock that stands still until `pass` moves it. */
export function openSite() {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  const store = openEmbeddedStore(join(folder, 'games.sqlite'));
  const presence = createPresence();
  const blocks = new Set();
  const random = seededRandom(1);
  let time = Date.UTC(2026, 0);
  const now = () => time;
  const notices = startNotices(store.documents, localHub, now, testKit().logger);

  function replica() {
    const rooms = collectionIn(store.documents, roomsSchema);
    const parts = {
      events: createChannel(),
      counters: countersInMemory(),
      derive: (label) => createHash('sha256').update(label).digest(),
      isBlocked: async (...ids) => blocks.has(ids.sort().join()),
      presence,
      random,
      now,
    };
    const keeper = createRoomKeeper({
      ...parts,
      rooms,
      games: store.games,
      awakeSince: async () => 0,
      onChanged: (before, after) => tellOfRematch(notices, before, after),
    });
    const words = { dictionary: async () => english, askedBy: () => words };
    const engine = createEngine(thinkingWorld({ ...parts, store: store.games, words }));
    const starter = createStarter({ keeper, engine, now });
    const checkSettings = ({ kind, settings }, id) => engine.checkSettings(kind, settings, id);
    const lobby = createLobby({ ...parts, store: store.games, keeper, checkSettings, starter });
    return { ...parts, ...lobby, keeper, engine, starter, rooms };
  }

  const [here, there] = [replica(), replica()];
  return {
    store,
    notices,
    here,
    there,
    block: (one, other) => blocks.add([one.id, other.id].sort().join()),
    /** Lets time pass, and does what the server's job would then do. */
    async pass(ms) {
      time += ms;
      for (const room of await here.keeper.refreshDue()) await here.starter.rematchIfDue(room);
    },
    /** Opens a socket on a room, and gives the function that closes it. */
    async connect(code, player) {
      const leave = await presence.enter(code, player.id);
      await here.keeper.refresh(code);
      return () => leave().then(() => here.keeper.refresh(code));
    },
    async close() {
      await notices.expiring.stop();
      await store.close();
      rmSync(folder, { recursive: true });
    },
  };
}
