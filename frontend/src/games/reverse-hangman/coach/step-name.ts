import type { Verdict } from '@reverse-hangman/shared/contracts/analysis';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { letterName } from '../../../play/letters/writing';
import type { Step } from './steps';

export const stepName = (t: TFunction, step: Step, language: Language): string =>
  step.type === 'decision'
    ? t('review.decision.name')
    : t('review.guess.name', { number: step.id, letter: letterName(step.letter, language) });

/** As in chess, so that colour is never the only sign of a verdict. */
export const signs: Partial<Record<Verdict, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};
