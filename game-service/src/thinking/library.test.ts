import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCoaching } from '../coach/coaching';
import { createEngine } from '../engine/engine';
import { openStore } from '../store/open';
import { thinkingWorld } from './testing/world';

const languages = ['en', 'tr', 'de', 'fr', 'es', 'it'];
const pupils = Array.from({ length: 30 }, (_none, nth) => ({ id: `${nth}`, name: `${nth}` }));

const folder = mkdtempSync(join(tmpdir(), 'library-'));
const store = await openStore(folder, null);
const world = thinkingWorld({ store: store.games });
const engine = createEngine(world);
beforeEach(() => void world.thoughts.splice(0));
afterAll(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

test('a class in six languages has each list studied once, and no letter needs a worker', async () => {
  const games = await Promise.all(
    pupils.map((pupil, nth) =>
      engine.create(pupil, {
        kind: 'ghost',
        opponent: 'computer',
        level: 'medium',
        settings: { dictionary: languages[nth % 6] },
      }),
    ),
  );
  expect(world.thoughts.splice(0).map(({ lane }) => lane)).toEqual(Array(12).fill('study'));

  for (const [nth, { id }] of games.entries()) {
    const { view } = await engine.move(id, pupils[nth], { type: 'letter', letter: 's' });
    expect(view.fragment).toMatch(/^s.$/);
  }
  expect(world.thoughts).toEqual([]);
});

test('thirty reviews at once are all given, each in the turn of who asked', async () => {
  const ids = [];
  for (const pupil of pupils) {
    const settings = { dictionary: 'de' };
    const { id } = await engine.create(pupil, {
      kind: 'reverse-hangman',
      opponent: 'local',
      settings,
    });
    await engine.move(id, pupil, { type: 'word', word: 'xylophon' });
    await engine.move(id, pupil, { type: 'resign' });
    ids.push(id);
  }
  const coaching = createCoaching({ ...world, ...engine.lookups, engine });
  const reviews = await Promise.all(ids.map((id, nth) => coaching.analysis(id, pupils[nth])));

  expect(reviews.map(({ rounds }) => rounds.length)).toEqual(Array(30).fill(1));
  const turns = world.thoughts.filter(({ lane }) => lane === 'review');
  expect(turns.map(({ caller }) => caller)).toEqual(pupils.map(({ id }) => id));
});
