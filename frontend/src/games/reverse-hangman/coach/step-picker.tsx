import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedLetter } from '../../../play/letters/marked-letter';
import ring from '../../../ui/ring.module.css';
import styles from './course.module.css';
import { signs, stepName } from './step-name';
import type { Step } from './steps';

export interface StepPickerProps {
  steps: Step[];
  language: Language;
  /** A step's id. */
  chosen: string;
  onPick: (stepId: string) => void;
}

/** Radio buttons, so that the arrow keys walk through the round. */
export function StepPicker({ steps, language, chosen, onPick }: StepPickerProps): ReactNode {
  const { t } = useTranslation();
  const name = useId();

  return (
    <div role="radiogroup" aria-label={t('review.moves')} className={styles.picker}>
      {steps.map((step) => (
        <label key={step.id}>
          {step.type === 'guess' ? (
            <MarkedLetter
              letter={step.letter}
              language={language}
              mark={step.hit ? 'hit' : undefined}
            />
          ) : (
            <small>{t(`decision.${step.choice}`)}</small>
          )}
          {signs[step.verdict] && <b data-verdict={step.verdict}>{signs[step.verdict]}</b>}
          <input
            type="radio"
            className={ring.ring}
            name={name}
            aria-label={t('review.move', {
              move: stepName(t, step, language),
              verdict: t(`review.verdicts.${step.verdict}`),
            })}
            checked={step.id === chosen}
            onChange={() => onPick(step.id)}
          />
        </label>
      ))}
    </div>
  );
}
