import type { Language, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { Mark } from '../letters/marked-letter';
import { capital } from '../letters/writing';
import type { Pattern } from './marks';

export function spellOut(
  t: TFunction,
  pattern: Pattern,
  language: Language,
  superBlank?: number | null,
): string {
  const cells = pattern.map((cell, place) => {
    if (cell === null) return t(place === superBlank ? 'hangman.superBlank' : 'board.blank');
    return cell === ' ' ? t('hangman.space') : capital(cell, language);
  });
  return t('board.word', { cells: cells.join(', ') });
}

export function spellGuesses(t: TFunction, marks: Map<Letter, Mark>, language: Language): string {
  const guesses = [...marks].map(([letter, mark]) =>
    t(`keyboard.${mark}`, { letter: capital(letter, language) }),
  );
  return t('rounds.guesses', { guesses: guesses.join('; ') });
}
