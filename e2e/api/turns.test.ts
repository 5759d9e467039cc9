import { dayMs } from '@reverse-hangman/shared/games/daily';
import { ada, ben, cy, engineForTests } from '../testing/engine';
import { guesses, word } from '../testing/players';

const site = await engineForTests();
const tooLate = { code: 'turn-over' };
const turnNow = async () => (await site.game()).turn;
const meantFor = (turn, moves) => moves.map((move) => ({ ...move, turn }));
const throwing = (hand) => [{ type: 'tiebreak', move: { type: 'throw', hand } }];
const tied = guesses('abdefghijmnpqrstclo');

describe('in a match', () => {
  let turn;
  beforeEach(async () => {
    await site.sitDown('reverse-hangman', [[ada], [ben, cy]]);
    await site.play(ada, word('clock'));
    turn = await turnNow();
  });

  async function goOnToBensNextWord() {
    await site.runOutOfTime();
    await site.play(ben, word('clock'));
    await site.play(ada, guesses('clo'), word('planet'));
  }

  test('a letter or a mark that was meant for one word is refused on the next', async () => {
    await goOnToBensNextWord();
    await expect(site.play(ben, meantFor(turn, guesses('e')))).rejects.toMatchObject(tooLate);
    await expect(site.engine.suggest(site.id, cy, ['e'], turn)).rejects.toMatchObject(tooLate);
    expect(await site.game(ben)).toMatchObject({ view: { guessed: [] }, suggestions: [] });

    await site.play(ben, guesses('z'));
    expect((await site.game()).view.guessed).toEqual(['z']);
  });

  test('a move that was made gets its answer again, though its turn is over', async () => {
    const send = () =>
      site.engine.move(site.id, ben, meantFor(turn, guesses('z'))[0], { key: 'k' });
    await send();
    await goOnToBensNextWord();
    expect((await send()).view).toMatchObject({ round: 3, guessed: [] });
  });

  test("a team's guesses share a turn up to the goal, and those after it another", async () => {
    await Promise.all([
      site.play(ben, meantFor(turn, guesses('abdefghij'))),
      site.play(cy, meantFor(turn, guesses('mnpqrstuvw'))),
    ]);
    await site.play(ben, { type: 'continue', turn: await turnNow() });
    await expect(site.play(cy, meantFor(turn, guesses('c')))).rejects.toMatchObject(tooLate);
  });

  test('both hands of a throw share a turn, and a draw begins the next', async () => {
    await site.play(ben, tied);
    const first = meantFor(await turnNow(), throwing('rock'));
    await Promise.all([site.play(ada, first), site.play(ben, first)]);
    await expect(site.play(ben, first)).rejects.toMatchObject(tooLate);
  });

  test('a game that is over is in no turn', async () => {
    await site.play(ada, { type: 'resign' });
    expect(await turnNow()).toBeNull();
    await expect(site.play(ben, meantFor(turn, guesses('e')))).rejects.toMatchObject(tooLate);
  });
});

test('a race that breaks a tie is one turn, from its countdown on', async () => {
  await site.sitDown('reverse-hangman', [[ada], [ben, cy]], { settings: { tiebreaker: 'hashi' } });
  await site.play(ada, word('clock'));
  await site.play(ben, tied);
  const turn = await turnNow();
  await site.runOutOfTime();
  await site.play(ben, { type: 'champion', playerId: cy.id, turn });
  for (const racer of [ada, cy, ada])
    await site.play(racer, { type: 'tiebreak', move: { type: 'restart' }, turn });
  expect(await turnNow()).toBe(turn);
});

test('in Ghost, a letter for a round that time has ended does not begin the next', async () => {
  await site.sitDown('ghost', [[ada], [ben]]);
  const late = { type: 'letter', letter: 'c', turn: await turnNow() };
  await site.runOutOfTime();
  const starter = [ada, ben][(await site.game()).toMove[0]];
  await expect(site.play(starter, late)).rejects.toMatchObject(tooLate);
});

describe('the key of a new game', () => {
  const request = { kind: 'hangman', opponent: 'none', level: 'medium', settings: {} };
  const start = async (player, key) => (await site.engine.create(player, request, key)).id;

  test('starts one game, at once or later, and only for its own player', async () => {
    site.time = dayMs - 1;
    const ids = await Promise.all([start(ada, 'k'), start(ada, 'k')]);
    site.time += 2;
    expect(new Set([...ids, await start(ada, 'k')]).size).toBe(1);
    expect((await site.engine.listOpen(ada, { limit: 9 })).items).toMatchObject([{ version: 1 }]);
    expect([await start(ada, 'another'), await start(ben, 'k')]).not.toContain(ids[0]);
  });

  test('never gives out the id of a game that has expired', async () => {
    site.id = await start(ada, 'k');
    await site.play(ada, { type: 'resign' });
    site.time = dayMs;
    await site.store.games.expire(site.time);
    expect(await start(ada, 'k')).not.toBe(site.id);
  });
});
