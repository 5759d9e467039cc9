import { hashiContract } from '@reverse-hangman/shared/games/hashi/contract';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { orThrow } from '@reverse-hangman/shared/result';
import { seededRandom } from '../../random';
import { hashi } from '../game';
import { layoutFor, parseCounts } from '../puzzle';

const { rules } = hashi;

/** A ring of eight islands. A bridge across the middle is needed one way, and possible both ways. */
export const ring = '5x5m2:2a3a2e2c2e2a3a2';

/** Four islands and two solutions: the double bridges lie either across or down. */
export const square = '3x3m2:3a3c3a3';

export const bridge = (from, to, count = 1) => ({ type: 'bridge', from, to, count });

/** A game to tell a story on, whose work is done on the spot. `lanes` are those that it asked for. */
export async function table(settings, computers = [false], seed = 1) {
  const context = { random: seededRandom(seed), now: 0, playerId: null, team: [] };
  const lanes = [];
  const words = {
    isInPlay: async () => false,
    async work(_kind, task, lane) {
      lanes.push(lane);
      return hashi.work(task, context.random);
    },
  };
  const company = { online: true, computers };
  const setup = orThrow(
    await hashi.toSetup(hashiContract.settings.parse(settings), words, company),
  );
  const layout = layoutFor(setup.puzzle.boardId);

  const game = {
    state: rules.start(setup, context),
    layout,
    lanes,
    solution: bridgesOf(layout, parseCounts(setup.puzzle.solution)).map(({ from, to, count }) =>
      bridge(from, to, count),
    ),
    view: (viewer = 0) => rules.view(game.state, viewer),
    toMove: () => rules.toMove(game.state),
    result: () => rules.result(game.state),
    places: () => game.view().racers.map(({ place }) => place),
    attempt: (move, seat = 0) => rules.play(game.state, seat, move, context),
    play(moves, seat = 0) {
      for (const move of [moves].flat()) game.state = orThrow(game.attempt(move, seat));
      return game;
    },
    async hint(marks) {
      const action = orThrow(await hashi.toAction({ type: 'hint', marks }, game.state, words));
      return game.play(action).view().hint;
    },
    wait(ms) {
      context.now += ms;
      return game;
    },
    timeOut() {
      game.state = rules.onTimeout(game.state, context);
      return game;
    },
    resign(seat) {
      game.state = rules.resign(game.state, seat);
      return game;
    },
  };
  return game;
}

/** A race of people, just after its countdown. */
export const race = async (people, settings = { width: 7 }, seed = 1) =>
  (await table(settings, Array(people).fill(false), seed)).timeOut();
