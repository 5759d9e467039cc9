import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { isHit } from '../../../play/board/marks';
import { spellOut } from '../../../play/board/spelling';
import { capital } from '../../../play/letters/writing';
import { lettersToGoal, safeLettersLeft, type Position } from './position';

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

export const verdictText = (
  t: TFunction,
  { outcome, word }: Pick<FinishedRoundView, 'outcome' | 'word'>,
): string => `${t(`outcomes.${outcome ?? 'unfinished'}`)}. ${t('board.word', { cells: word })}`;
