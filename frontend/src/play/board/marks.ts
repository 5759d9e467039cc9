import type { Leads } from '@reverse-hangman/shared/contracts/wording';
import type { Language, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { Mark } from '../letters/marked-letter';
import { capital } from '../letters/writing';

/** A word as its guesser sees it: null is a blank. */
export type Pattern = readonly (string | null)[];

export const isHit = ({ pattern }: { pattern: Pattern }, letter: Letter): boolean =>
  pattern.includes(letter);

export const marksOf = (board: {
  pattern: Pattern;
  guessed: readonly Letter[];
}): Map<Letter, Mark> =>
  new Map(board.guessed.map((letter) => [letter, isHit(board, letter) ? 'hit' : 'safe']));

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

/** To go before the blanks when a round's word is first read out. */
export const spellLeads = (t: TFunction, { article, clue }: Leads): string =>
  (clue ? `${t('board.clue')}: ${clue}. ` : '') +
  (article ? `${t('board.article', { article })} ` : '');
