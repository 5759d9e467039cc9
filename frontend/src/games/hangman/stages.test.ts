import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import { gallowsStages, stageCount, stagesDrawn } from './stages';

const withAnExtraLife = Array.from({ length: livesRange.max + 1 }, (_, index) => index + 1);

test.each(withAnExtraLife)(
  'each of %i lives draws something, and the last the rest',
  (maxLives) => {
    const drawn = Array.from({ length: maxLives + 1 }, (_, lost) =>
      stagesDrawn({ lives: maxLives - lost, maxLives }),
    );
    expect(drawn).toEqual([...new Set(drawn)].sort((one, other) => one - other));
    expect(drawn[0]).toBeGreaterThanOrEqual(0);
    expect(drawn[0]).toBeLessThanOrEqual(gallowsStages.length);
    expect(drawn.at(-1)).toBe(stageCount);
  },
);
