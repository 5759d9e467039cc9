import { games } from '../../game-service/src/games/registry';
import { ada, ben, engineForTests } from '../testing/engine';
import { guesses, word } from '../testing/players';

const site = await engineForTests();
const resign = { type: 'resign' };
const ranked = (kind) => site.sitDown(kind, [[ada], [ben]], { ranked: true });

async function expectCalledOffBy(...calledOffBy) {
  const result = { winners: [], reason: 'called-off', calledOffBy };
  expect((await site.game()).result).toEqual(result);
  expect(await site.record()).toMatchObject({ summary: { result }, rounds: [] });
}

async function idleToTheEnd() {
  while ((await site.game()).status === 'playing') await site.runOutOfTime();
}

test.each(['reverse-hangman', 'ghost', 'hashi'])('%s: by who resigns at once', async (kind) => {
  await ranked(kind);
  await site.play(ben, resign);
  await expectCalledOffBy(1);
});

test('by who resigns after their own first move, while the other has made none', async () => {
  await ranked('reverse-hangman');
  await site.play(ada, word('clock'), resign);
  await expectCalledOffBy(0);
});

test('by who never moves, though the clock has moved for them', async () => {
  await ranked('reverse-hangman');
  await site.play(ada, word('clock'));
  await idleToTheEnd();
  await expectCalledOffBy(1);
});

test('by both, if neither touches the board', async () => {
  await ranked('hashi');
  await idleToTheEnd();
  await expectCalledOffBy(0, 1);
});

test('by an idle racer, and the one who has solved the board keeps the time', async () => {
  await ranked('hashi');
  await site.runOutOfTime();
  const { kind, state } = await site.store.games.load(site.id);
  const { solution } = games[kind].rules.view({ ...state, timeUp: true }, 0);
  await site.wait(90);
  await site.play(
    ada,
    solution.map((bridge) => ({ type: 'bridge', ...bridge })),
  );
  await expectCalledOffBy(1);
  expect((await site.record()).solves).toMatchObject([{ playerId: ada.id, timeMs: 90_000 }]);
});

test('not once both have moved', async () => {
  await ranked('reverse-hangman');
  await site.play(ada, word('clock'));
  await site.play(ben, guesses('z'), resign);
  expect((await site.game()).result).toEqual({ winners: [0], reason: 'resignation' });
});

test('not in a room', async () => {
  await site.sitDown('ghost', [[ada], [ben]]);
  await site.play(ben, resign);
  expect((await site.game()).result).toEqual({ winners: [0], reason: 'resignation' });
});
