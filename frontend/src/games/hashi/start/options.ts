import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { remembered } from '../../../platform/storage/remembered';
import { shapeOf } from '../shape';

interface HashiOptions {
  shape: Shape;
  /** The computer's, in a race against it. */
  level: Level;
  change: (choice: Partial<Shape & { level: Level }>) => void;
}

const useChosen = remembered<Partial<Shape> & { level: Level }>('hashi-options', {
  level: 'medium',
});

/** The options last chosen in this browser, and a way to change some. */
export function useHashiOptions(): HashiOptions {
  const [chosen, change] = useChosen();
  return { shape: shapeOf(chosen), level: chosen.level, change };
}
