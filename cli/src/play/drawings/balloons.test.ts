import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import { noPaint } from '../terminal/paint';
import { bunchOfBalloons, mooredBalloon } from './balloons';

test('a bunch has a balloon for each life, an extra one included', () => {
  for (let maxLives = livesRange.min; maxLives <= livesRange.max + 1; maxLives++) {
    for (let lives = 1; lives <= maxLives; lives++) {
      const picture = bunchOfBalloons({ lives, maxLives }, 'calm', noPaint).join('');
      expect(picture.match(/O/g)).toHaveLength(lives);
    }
  }
});

test('the balloon loses its ropes one by one, and leaves the ground with the last', () => {
  const pictures = Array.from({ length: 9 }, (_, cut) => mooredBalloon(cut / 8, 'calm', noPaint));
  expect(new Set(pictures.map(String)).size).toBe(9);
  expect(pictures.map((picture) => picture.at(-1).includes('"')).lastIndexOf(true)).toBe(7);
});
