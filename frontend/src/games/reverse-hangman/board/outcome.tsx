import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Verdict } from '../../../play/board/verdict';

type OutcomeProps = Pick<
  FinishedRoundView,
  'outcome' | 'points' | 'word' | 'definition' | 'credit'
> & {
  language: Language;
};

/** The name of the sweep, and the word with its meaning if one is known. */
export function Outcome({ outcome, points, ...word }: OutcomeProps): ReactNode {
  const { t } = useTranslation();
  const tone = outcome === 'royal-sweep' ? 'glorious' : points > 0 ? 'good' : 'bad';
  return <Verdict {...word} stamp={t(`outcomes.${outcome ?? 'unfinished'}`)} tone={tone} />;
}
