import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { letterRow } from '../../../play/letters/writing';
import { Icon } from '../../../ui/icon';
import { Board } from '../board/board';
import { DecisionNotes } from './decision-notes';
import { GuessNotes } from './guess-notes';
import styles from './step-card.module.css';
import { stepName } from './step-name';
import { positionBefore, type Step } from './steps';

interface StepCardProps {
  ref: Ref<HTMLElement>;
  steps: Step[];
  step: Step;
  round: FinishedRoundView;
  alphabet: Alphabet;
  onPick: (stepId: string) => void;
}

/** One move: the board as it stood, and what the coach makes of it. */
export function StepCard({ ref, steps, step, round, alphabet, onPick }: StepCardProps): ReactNode {
  const { t } = useTranslation();
  const { language } = alphabet;
  const index = steps.findIndex(({ id }) => id === step.id);
  const position = positionBefore(step, round, alphabet);
  const unguessed = alphabet.letters.filter((letter) => !position.guessed.includes(letter));

  const arrow = (way: 'previous' | 'next', to: Step | undefined): ReactNode => (
    <button
      type="button"
      className={styles[way]}
      aria-label={t(`review.${way}`)}
      aria-disabled={!to}
      onClick={to && (() => onPick(to.id))}
    >
      <Icon name="arrow" />
    </button>
  );

  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label={stepName(t, step, language)}
      className={styles.card}
    >
      <div className={styles.head}>
        {arrow('previous', steps[index - 1])}
        <h3 aria-live="polite" aria-atomic>
          {stepName(t, step, language)}{' '}
          <strong data-verdict={step.verdict}>{t(`review.verdicts.${step.verdict}`)}</strong>
        </h3>
        {arrow('next', steps[index + 1])}
      </div>
      <Board position={position} alphabet={alphabet} />
      <p className={styles.unguessed}>
        {t('review.guess.unguessed')} <b lang={language}>{letterRow(unguessed, language)}</b>
      </p>
      {step.type === 'guess' ? (
        <GuessNotes guess={step} language={language} />
      ) : (
        <DecisionNotes decision={step} />
      )}
    </section>
  );
}
