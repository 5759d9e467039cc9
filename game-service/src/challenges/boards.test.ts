import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine } from '../engine/engine';
import { seededRandom } from '../games/random';
import { openStore } from '../store/open';
import { thinkingWorld } from '../thinking/testing/world';
import { createBoard } from './boards';
import { createDealer, dealingOf } from './dealer';

const folder = mkdtempSync(join(tmpdir(), 'boards-'));
const store = await openStore(folder, null);
afterAll(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

const [ada, ben, maker] = ['ada', 'ben', 'maker'].map((id) => ({ id, name: id, guest: true }));
const world = thinkingWorld({ store: store.games });
const engine = createEngine(world);
const dealer = createDealer({ ...world, lookups: engine.lookups });
const handFor = (kind) => dealer.handFor(kind, {}, { player: maker.id });

async function board(id, kind, sealed) {
  const hand = await handFor(kind);
  const deal = await (kind === 'hashi'
    ? hand.draw()
    : hand.give({ word: 'clock', clue: 'A clock ticks' }));
  const challenge = {
    code: 'C',
    number: 1,
    wordCount: 1,
    roomCode: null,
    sealed,
    makerId: maker.id,
  };
  const table = { id, kind, player: ada, settings: hand.settings, deal, challenge };
  const create = () => createBoard({ engine, store: store.games }, table);
  expect([await create(), await create()]).toEqual([true, false]);
}

const recorded = async () =>
  (await store.outbox.undelivered({ skip: 0, take: 100 })).map(({ summary }) => summary.id);

test.each(['reverse-hangman', 'hangman'])(
  'a sealed board of %s tells nobody its word, nor history, until it is ended',
  async (kind) => {
    await board(kind, kind, true);
    expect((await engine.get(kind, ada)).view.clue).toBe('A ___ ticks');
    const resigned = await engine.move(kind, ada, { type: 'resign' });
    expect(resigned.status).toBe('over');
    expect(JSON.stringify([resigned, await engine.get(kind, ada)])).not.toContain('clock');
    await expect(engine.get(kind, maker)).rejects.toMatchObject({ code: 'forbidden' });
    expect(await recorded()).not.toContain(kind);

    expect((await engine.end(kind, true)).challenge.sealed).toBe(true);
    await engine.end(kind);
    await engine.end(kind);
    expect(JSON.stringify((await engine.get(kind, maker)).view)).toContain('"word":"clock"');
    expect((await recorded()).filter((id) => id === kind)).toHaveLength(1);
    await expect(engine.get(kind, ben)).rejects.toMatchObject({ code: 'forbidden' });
  },
);

test.each([
  ['reverse-hangman', '', { outcome: 'hanged', points: 0 }],
  ['reverse-hangman', 'abdefghijmnpqrstuvw', { outcome: 'noble-sweep', points: 3, progress: 100 }],
  ['hangman', 'cl', { outcome: 'hanged', points: 0, progress: 60 }],
  ['hangman', 'xclok', { outcome: 'solved', points: 5, guesses: [...'xclok'] }],
  ['hashi', '', { outcome: 'unfinished', points: 0 }],
])('a board of %s that is ended after "%s" scores %j', async (kind, letters, score) => {
  const id = `${kind}-${letters}`;
  await board(id, kind, false);
  for (const letter of letters) await engine.move(id, ada, { type: 'guess', letter });
  expect(dealingOf(kind).tryOf((await engine.end(id)).state)).toMatchObject(score);
});

test('the computer solves an easy word in Hangman', async () => {
  // It guesses by chance too, and draws that where it thinks.
  const think = (task) =>
    engine.lookups.think({ ...task, question: { ...task.question, seed: 1 } });
  const own = createDealer({
    ...world,
    random: seededRandom(1),
    lookups: { ...engine.lookups, think },
  });
  const { give, settings } = await own.handFor('hangman', {}, { player: maker.id });
  const score = await own.rehearse('hangman', settings, await give({ word: 'elephant' }), 'x');
  expect(score.outcome).toBe('solved');
});
