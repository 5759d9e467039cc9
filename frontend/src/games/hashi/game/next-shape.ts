import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { sideRange, type Shape } from '@reverse-hangman/shared/games/hashi/terms';

const side = (cells: number): number => Math.min(Math.max(cells, sideRange.min), sideRange.max);

/** The same again. An imported board is followed by the nearest that can be generated. */
export const nextShape = ({
  width,
  height,
  difficulty,
}: Pick<ViewOf<'hashi'>, keyof Shape>): Shape => ({
  width: side(width),
  height: side(height),
  difficulty: difficulty ?? 'hard',
});
