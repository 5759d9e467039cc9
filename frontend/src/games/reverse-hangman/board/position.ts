import type { Leads } from '@reverse-hangman/shared/contracts/wording';
import type {
  Board,
  FinishedRoundView,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import type { Language, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { Cue } from '../../../platform/sound';
import { isHit, spellLeads, spellOut } from '../../../play/board/marks';
import { outcomeName } from '../../../play/drawing/outcome-name';
import { capital } from '../../../play/letters/writing';

/** All that the board draws, whether it comes from the server or from the tutorial's script. */
export interface Position extends Omit<Board, 'commitment'>, Leads {
  guessed: readonly Letter[];
}

export const lettersToGoal = ({ remaining, goal }: Pick<Position, 'remaining' | 'goal'>): number =>
  Math.max(remaining - goal + 1, 0);

/** The goal is twice the word's distinct letters, so it tells how many of them are still hidden. */
export function safeLettersLeft(position: Position): number {
  const hits = position.guessed.filter((letter) => isHit(position, letter)).length;
  return position.remaining - (position.goal / 2 - hits);
}

/** How the last guess sounds. Somebody else's safe letter is no good news, and only ticks. */
export function guessCue(position: Position, isYours: boolean): Cue | undefined {
  const last = position.guessed.at(-1);
  if (last === undefined) return undefined;
  if (isHit(position, last)) return 'bad';
  return isYours ? 'good' : 'move';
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
  return last ? `${t('board.hit', { letter })} ${standing}` : spellLeads(t, position) + standing;
}

/** A board of a party keeps its word back. */
export const verdictText = (
  t: TFunction,
  { outcome, word, written }: Pick<FinishedRoundView, 'outcome' | 'word' | 'written'>,
  drawing: Drawing,
): string =>
  `${outcomeName(t, outcome, drawing)}. ${word && t('board.word', { cells: written ?? word })}`;
