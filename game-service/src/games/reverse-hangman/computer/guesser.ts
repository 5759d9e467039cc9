import type { Mind } from '../../game';
import { pick } from '../../random';
import { expertGuesser } from './expert/guesser';
import { greedyGuesser } from './greedy';
import { rarestFirst, type Guesser, type Position } from './position';

export function computerGuesser(mind: Mind): Guesser {
  const { level, random } = mind;
  const lexicon = mind.lexicon();
  const greedy = greedyGuesser(lexicon);

  /** One of so many of the rarest letters, with no thought for the words that fit. */
  const hunch = (position: Position, breadth: number): string =>
    pick(rarestFirst(position, lexicon).slice(0, breadth), random);

  switch (level) {
    case 'easy':
      return { chooseLetter: (position) => hunch(position, 8), shouldContinue: () => false };
    case 'medium':
      return {
        ...greedy,
        chooseLetter: (position) =>
          random() < 0.25 ? hunch(position, 4) : greedy.chooseLetter(position),
      };
    case 'hard':
      return greedy;
    case 'expert':
      return expertGuesser(lexicon, random);
  }
}
