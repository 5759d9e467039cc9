import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { Mind } from '../../game';
import { computerTiebreakMove } from '../tiebreak';
import { computerGuesser } from './guesser';
import { chooseWord } from './wordmaster';

export function computerMove(
  view: ViewOf<'reverse-hangman'>,
  mind: Mind,
): MoveOf<'reverse-hangman'> {
  const alphabet = alphabetOf(view.language);
  if (view.tiebreak) return { type: 'tiebreak', move: computerTiebreakMove(view.tiebreak, mind) };

  switch (view.phase) {
    case 'guessing':
      return { type: 'guess', letter: computerGuesser(mind).chooseLetter({ ...view, alphabet }) };
    case 'deciding':
      return {
        type: computerGuesser(mind).shouldContinue({ ...view, alphabet }) ? 'continue' : 'bank',
      };
    default: {
      const played = view.rounds.map(({ word }) => word);
      return { type: 'word', word: chooseWord(played, alphabet, mind) };
    }
  }
}
