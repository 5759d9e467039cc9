import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { storedValue } from '../../../storage/stored-value';
import { useStored } from '../../../storage/use-stored';
import { shapeOf } from '../shape';

type Choice = Partial<Shape & { level: Level }>;

interface HashiOptions {
  shape: Shape;
  /** The computer's, in a race against it. */
  level: Level;
  change: (choice: Choice) => void;
}

const stored = storedValue<Choice>('localStorage', 'hashi-options');

/** The options last chosen in this browser, and a way to change some. */
export function useHashiOptions(): HashiOptions {
  const chosen = useStored(stored) ?? {};
  return {
    shape: shapeOf(chosen),
    level: chosen.level ?? 'medium',
    change: (choice) => stored.set({ ...chosen, ...choice }),
  };
}
