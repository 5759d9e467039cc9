import { hashiContract } from '@reverse-hangman/shared/games/hashi/contract';
import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { spanOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, crossedBy } from '@reverse-hangman/shared/games/hashi/position';
import { pick, seededRandom } from '../random';
import { computerMove } from './computer';
import { race, ring, square, table } from './testing/table';

const seeds = Array.from({ length: 24 }, (_, seed) => seed);

/** Mostly what a good racer would do, and now and then anything at all. */
function anyMove(game, seat, random) {
  if (random() < 0.75) return computerMove(game.view(seat));
  if (random() < 0.05) return { type: 'restart' };
  const span = spanOf(game.layout, pick([...game.layout.pairs.keys()], random));
  return { type: 'bridge', ...span, count: pick([0, 1, 2, 3], random) };
}

test('no sequence of moves crosses bridges, touches another seat, or muddles the places', async () => {
  const reasons = new Set();
  for (const seed of seeds) {
    const random = seededRandom(seed);
    const settings = { width: 7, playForPlaces: seed % 2 === 0 };
    const game = await race(2 + (seed % 3), settings, seed);
    const bridges = () => game.state.racers.map((_racer, seat) => game.view(seat).bridges);

    while (game.toMove().length > 0) {
      const seat = pick(game.toMove(), random);
      const before = bridges();
      const played = game.attempt(anyMove(game, seat, random), seat);
      if (random() < 0.02) game.resign(seat);
      else if (random() < 0.01) game.timeOut();
      else if (played.ok) game.state = JSON.parse(JSON.stringify(played.value));

      const counts = countsOf(game.layout, bridges()[seat]);
      const crosses = (count, pair) => count > 0 && crossedBy(game.layout, counts, pair) >= 0;
      expect([counts.some(crosses), bridges().toSpliced(seat, 1)]).toEqual([
        false,
        before.toSpliced(seat, 1),
      ]);
    }

    const { winners, reason } = game.result();
    const { racers } = hashiContract.view.parse(game.view('spectator'));
    const first = racers.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
    expect(winners).toEqual(reason === 'draw' ? [] : first);
    for (const { place } of racers)
      expect(racers.filter((other) => other.place < place)).toHaveLength(place - 1);
    reasons.add(reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['solved', 'resignation', 'timeout']));
});

test('two boards of one shape look the same to everybody during the countdown', async () => {
  const games = await Promise.all([1, 2].map((seed) => table({ width: 9 }, [false, false], seed)));
  expect(games[0].solution).not.toEqual(games[1].solution);
  for (const viewer of [0, 1, 'spectator'])
    expect(games[0].view(viewer)).toEqual(games[1].view(viewer));
});

test('a right bridge and a wrong one look the same to an opponent and a spectator', async () => {
  const [right, wrong] = [await race(2, { boardId: ring }), await race(2, { boardId: ring })];
  right.play({ type: 'bridge', from: [2, 0], to: [2, 4], count: 1 });
  wrong.play({ type: 'bridge', from: [0, 2], to: [4, 2], count: 1 });
  for (const viewer of [1, 'spectator']) expect(right.view(viewer)).toEqual(wrong.view(viewer));
});

test.each([
  ...difficulties.map((difficulty) => ({ width: 12, difficulty })),
  { boardId: ring },
  { boardId: square },
])('the computer solves %j from its view, with one move for each pair', async (settings) => {
  const game = await table(settings);
  let moves = 0;
  for (; !game.result(); moves++) game.play(computerMove(game.view()));
  expect(game.view().bridges).toHaveLength(moves);
});
