import { setTimeout as sleep } from 'node:timers/promises';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { search } from '../../game-service/src/games/hashi/search/search';

/** The moves that solve a board. */
export function solving(boardId) {
  const layout = layoutOf(parseBoard(boardId).value);
  const [solution] = search(layout, { most: 1, isOutOfTime: () => false }).solutions;
  return bridgesOf(layout, solution).map((bridge) => ({ type: 'bridge', ...bridge }));
}

/** Waits until a solution of this board can be a person's, and so counts. */
export const ponder = (view) =>
  sleep(Math.max(Date.parse(view.beganAt) + leastSolveMs(view) - Date.now(), 0) + 10);

/** Waits until a game, as this player gets it, is like the one expected. */
export const reaches = (player, { id }, expected) =>
  eventually(async () => {
    const game = await player.game(id);
    expect(game).toMatchObject(expected);
    return game;
  });
