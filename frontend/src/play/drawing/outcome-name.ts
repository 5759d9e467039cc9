import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { TFunction } from 'i18next';

/** How a round of Reverse Hangman ended. Under the balloon, nobody is hanged. */
export const outcomeName = (
  t: TFunction,
  outcome: FinishedRoundView['outcome'],
  drawing: Drawing,
): string =>
  outcome === 'hanged'
    ? t('outcomes.hanged', { context: drawing })
    : t(`outcomes.${outcome ?? 'unfinished'}`);
