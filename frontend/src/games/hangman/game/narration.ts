import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { isHit } from '../../../play/board/marks';
import { spellOut } from '../../../play/board/spelling';
import { letterName } from '../../../play/letters/writing';
import type { HangmanView } from './game';

export const shieldWasUsed = (view: HangmanView, before: HangmanView | undefined): boolean =>
  before?.protected === true && !view.protected && view.guessed.length > before.guessed.length;

/** The letter that led from one view to the other, if a guess did. */
export const latestGuess = (
  view: HangmanView,
  before: HangmanView | undefined,
): Letter | undefined =>
  before?.phase === 'boxes'
    ? undefined
    : before && view.guessed.slice(before.guessed.length).at(-1);

/** The word and the lives, for somebody who cannot see the board. */
export function standingText(t: TFunction, view: HangmanView): string {
  const { pattern, language, superBlank, lives, maxLives, word } = view;
  if (word !== null) return `${t('board.word', { cells: word })}.`;
  if (pattern.length === 0) return '';
  return `${spellOut(t, pattern, language, superBlank)}. ${t('board.lives', { lives, maxLives })}.`;
}

/** What the last guess did. Without a view from before it, there is only the standing to tell. */
export function narrate(t: TFunction, view: HangmanView, before: HangmanView | undefined): string {
  const { language, lives, maxLives, word } = view;
  const last = latestGuess(view, before);
  if (!last) return standingText(t, view);

  const letter = letterName(last, language);
  if (isHit(view, last)) return `${t('board.hit', { letter })} ${standingText(t, view)}`;
  const rest = word === null ? `${t('board.lives', { lives, maxLives })}.` : standingText(t, view);
  return `${t('hangman.miss', { letter })} ${rest}`;
}
