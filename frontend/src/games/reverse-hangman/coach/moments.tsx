import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './course.module.css';
import { stepName } from './step-name';
import { isSlip, momentsOf, type Step } from './steps';

interface MomentsProps {
  steps: Step[];
  language: Language;
  onShow: (stepId: string) => void;
}

export function Moments({ steps, language, onShow }: MomentsProps): ReactNode {
  const { t } = useTranslation();
  const moments = momentsOf(steps);

  function rowOf(step: Step): ReactNode {
    const slip = isSlip(step.verdict);
    const luck = step.luck > 0 ? 'good-luck' : 'bad-luck';
    const points = slip ? -step.pointsLost : step.luck;
    return (
      <li key={step.id}>
        <button
          type="button"
          data-verdict={slip ? step.verdict : luck}
          onClick={() => onShow(step.id)}
        >
          <span>{stepName(t, step, language)}</span>{' '}
          <b>{t(slip ? `review.verdicts.${step.verdict}` : `review.moments.${luck}`)}</b>{' '}
          <b>{t('review.change', { points })}</b>
        </button>
      </li>
    );
  }

  return (
    <section aria-label={t('review.moments.title')} className={styles.moments}>
      <h3>{t('review.moments.title')}</h3>
      {moments.length === 0 ? (
        <p>{t('review.moments.none')}</p>
      ) : (
        <ul>{steps.filter((step) => moments.includes(step)).map(rowOf)}</ul>
      )}
    </section>
  );
}
