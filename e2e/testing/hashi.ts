import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { root } from './processes';

/** The moves that solve a board, as `hashi solve` finds them. */
export function solving(boardId) {
  const args = ['dist/cli.js', 'hashi', 'solve', boardId, '--json'];
  const { bridges } = JSON.parse(spawnSync(process.execPath, args, { cwd: root }).stdout);
  return bridges.map((bridge) => ({ type: 'bridge', ...bridge }));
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
