import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import type { ComputerContext } from '../../game';
import { pick } from '../../random';
import { computerTiebreakMove } from '../tiebreak';
import { expertGuesser } from './expert/guesser';
import { greedyGuesser } from './greedy';
import { rarestFirst, type Guesser, type Position } from './position';
import { chooseWord } from './wordmaster';

export function computerGuesser(computer: ComputerContext): Guesser {
  const { level, random } = computer;
  const lexicon = computer.lexicon();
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

export function computerMove(
  view: ViewOf<'reverse-hangman'>,
  computer: ComputerContext,
): MoveOf<'reverse-hangman'> {
  const alphabet = alphabetOfMatch(view);
  if (view.tiebreak)
    return { type: 'tiebreak', move: computerTiebreakMove(view.tiebreak, computer) };

  switch (view.phase) {
    case 'guessing':
      return {
        type: 'guess',
        letter: computerGuesser(computer).chooseLetter({ ...view, alphabet }),
      };
    case 'deciding':
      return {
        type: computerGuesser(computer).shouldContinue({ ...view, alphabet }) ? 'continue' : 'bank',
      };
    default: {
      const played = view.rounds.map(({ word }) => word);
      return { type: 'word', word: chooseWord(played, alphabet, computer) };
    }
  }
}
