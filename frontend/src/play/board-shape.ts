import type { Board } from '@reverse-hangman/shared/games/hashi/board';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import type { TFunction } from 'i18next';

interface Named {
  width: number;
  height: number;
  /** An imported board may have none. */
  difficulty: Difficulty | null;
}

/** "10×10, normal" */
export function shapeName(t: TFunction, { width, height, difficulty }: Named): string {
  const size = `${width}×${height}`;
  return difficulty ? `${size}, ${t(`hashi.board.levels.${difficulty}`)}` : size;
}

/** What a picture of a position shows. */
export const pictureName = (t: TFunction, board: Board, counts: Counts): string =>
  t('hashi.board.picture', {
    size: `${board.width}×${board.height}`,
    islands: board.islands.length,
    count: counts.reduce((sum, count) => sum + count, 0),
  });
