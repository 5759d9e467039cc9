import { limits } from '@reverse-hangman/shared/limits';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { followReplay } from '@reverse-hangman/shared/replay';
import { ada, ben, engineForTests } from '../testing/engine';
import { guesses, word } from '../testing/players';

const site = await engineForTests();
const rock = { type: 'throw', hand: 'rock' };
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

const matchMove =
  (letters, move) =>
  ({ phase, guessed }) =>
    ({
      choosing: word('clock'),
      guessing: guesses(letters)[guessed.length],
      tiebreak: { type: 'tiebreak', move },
    })[phase];
const tying = (move) => matchMove('abdefghijmnpqrstclo', move);

/** Gives the spectator's view after each move. */
async function playUpTo(moves, choose) {
  const views = [];
  for (let game = await site.game(); game.status === 'playing'; views.push(game.view)) {
    const move = views.length < moves ? choose(game.view) : { type: 'resign' };
    if (game.view.tiebreak?.view.phase === 'countdown') await site.runOutOfTime();
    else await site.play([ada, ben][game.toMove.at(views.length % 2 ? 0 : -1)], move);
    game = await site.game();
  }
  return views;
}

test.each([
  ['drawn throws', 'rock-paper-scissors', {}, 978, () => rock],
  ['a drawn tiebreak', 'reverse-hangman', {}, 500, tying(rock)],
  [
    'a race in a match',
    'reverse-hangman',
    { tiebreaker: 'hashi' },
    300,
    tying({ type: 'restart' }),
  ],
  ['20 rounds lost at once', 'reverse-hangman', { rounds: 20 }, 80, matchMove('clo')],
  ['20 rounds of Ghost', 'ghost', { rounds: 20 }, 80, () => ({ type: 'letter', letter: 'q' })],
])(
  '%s: a move takes under 1 KB, and replays as it was seen',
  async (_name, kind, settings, most, choose) => {
    await site.sitDown(kind, [[ada], [ben]], { settings });
    const views = await playUpTo(most, choose);

    const live = [await site.store.games.load(site.id), await site.store.games.movesOf(site.id)];
    const replay = unpack(Buffer.from((await site.record()).replay, 'base64'));
    expect(bytesOf(live) / views.length).toBeLessThan(1024);
    expect(bytesOf(replay) / views.length).toBeLessThan(1024);

    const { next } = followReplay(replay.opening);
    let view = replay.opening;
    const replayed = replay.moves.map((move) => (view = { ...view, ...next(move).changes }));
    expect(JSON.parse(JSON.stringify(views))).toEqual(replayed);
  },
);

test('throws do not get the moves that a match keeps for its races', async () => {
  const settings = { tiebreaker: 'random', rounds: 20 };
  await site.sitDown('reverse-hangman', [[ada], [ben]], { settings });
  const game = await site.store.games.load(site.id);
  await site.store.games.save({ game: { ...game, revision: 1, version: limits.movesPerGame } });
  await expect(site.play(ada, word('clock'))).rejects.toMatchObject({ code: 'too-large' });
});
