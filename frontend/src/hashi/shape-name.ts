import type { Difficulty } from '@reverse-hangman/shared/games/hashi';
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
