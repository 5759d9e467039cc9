import type { Language, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { Mark } from '../../../letters/marked-letter';
import { capital } from '../../../letters/writing';
import { isHit, lettersToGoal, safeLettersLeft, type Position } from './position';

export const spellOut = (t: TFunction, pattern: Position['pattern'], language: Language): string =>
  t('board.word', {
    cells: pattern
      .map((cell) => (cell === null ? t('board.blank') : capital(cell, language)))
      .join(', '),
  });

export function spellGuesses(t: TFunction, marks: Map<Letter, Mark>, language: Language): string {
  const guesses = [...marks].map(([letter, mark]) =>
    t(`keyboard.${mark}`, { letter: capital(letter, language) }),
  );
  return t('rounds.guesses', { guesses: guesses.join('; ') });
}

export function countdownText(t: TFunction, position: Position): string {
  if (position.doubled) return t('board.toSweep', { count: safeLettersLeft(position) });
  const count = lettersToGoal(position);
  if (count > 0) return t('board.toGoal', { count });
  return t(position.lives > 0 ? 'board.reached' : 'board.photoFinish');
}

/** What the last guess did, for somebody who cannot see the board. */
export function narrate(t: TFunction, position: Position, language: Language): string {
  const { pattern, lives, maxLives, guessed } = position;
  const last = guessed.at(-1);
  const letter = last && capital(last, language);
  const countdown = countdownText(t, position);
  if (last && !isHit(position, last)) return `${t('board.safe', { letter })} ${countdown}`;

  const standing = `${spellOut(t, pattern, language)}. ${t('board.lives', { lives, maxLives })}. ${countdown}`;
  return last ? `${t('board.hit', { letter })} ${standing}` : standing;
}
