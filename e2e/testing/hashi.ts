import { spawnSync } from 'node:child_process';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { root } from './processes';

/** The moves that solve a board, as `hashi solve` finds them. */
export function solving(boardId) {
  const args = ['dist/cli.js', 'hashi', 'solve', boardId, '--json'];
  const { bridges } = JSON.parse(spawnSync(process.execPath, args, { cwd: root }).stdout);
  return bridges.map((bridge) => ({ type: 'bridge', ...bridge }));
}

/** Waits until a game, as this player gets it, is like the one expected. */
export const reaches = (player, { id }, expected) =>
  eventually(async () => {
    const game = await player.game(id);
    expect(game).toMatchObject(expected);
    return game;
  });
