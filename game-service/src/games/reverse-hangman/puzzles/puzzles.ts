import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse } from '@reverse-hangman/shared/result';
import type { Puzzles } from '../../puzzles/puzzle';
import { lettersAt } from '../../puzzles/stock';
import { compose } from './compose';
import { attemptAt, puzzleAt } from './position';
import { fitting, stockByShape } from './words';

export const puzzles: Puzzles<ViewOf<'reverse-hangman'>, MoveOf<'reverse-hangman'>> = {
  stock: stockByShape,
  find: compose,

  prove(view, stock) {
    if (view.phase !== 'guessing' && view.phase !== 'deciding') return null;
    const { language, pattern, guessed, goal, remaining, doubled } = view;
    const open = stock.alphabet.filter((letter) => !guessed.includes(letter));
    // A stored match may have fewer keys than its language has now.
    if (language !== stock.language || open.length !== remaining) return null;

    const words = fitting(stock, { pattern, distinct: goal / 2, open });
    const [any] = words;
    if (any === undefined) return null;
    return puzzleAt(stock, attemptAt(lettersAt(stock, any), guessed, doubled), words);
  },

  judge({ view, best }, move) {
    if (view.phase === 'deciding') {
      return move.type === 'bank' || move.type === 'continue'
        ? ok(best.some(({ type }) => type === move.type))
        : refuse('wrong-phase', 'The answer to this puzzle is to bank or to continue.');
    }
    if (move.type !== 'guess')
      return refuse('wrong-phase', 'The answer to this puzzle is a letter.');
    const letter = foldLetter(move.letter, alphabetOfMatch(view));
    if (letter === null) return refuse('not-a-letter', 'A guess is one letter of the alphabet.');
    if (view.guessed.includes(letter))
      return refuse('already-guessed', `"${letter}" has been guessed already.`);
    return ok(best.some((right) => right.type === 'guess' && right.letter === letter));
  },
};
