import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedLetter, Written } from '../../../play/letters/marked-letter';
import { capital } from '../../../play/letters/writing';
import { Button } from '../../../ui/button';
import { Doodle } from '../../../ui/icon';
import ring from '../../../ui/options.module.css';
import styles from './course.module.css';
import {
  folded,
  isRote,
  isSlip,
  momentsOf,
  signs,
  stepName,
  verdictName,
  type Step,
} from './steps';

interface MomentsProps {
  steps: Step[];
  language: Language;
  onShow: (stepId: string) => void;
}

function Fitted({ step, language }: { step: Step; language: Language }): ReactNode {
  const { t } = useTranslation();
  const { mistake, likelyWords, wordsLeft } = step;
  return (
    <small>
      {' '}
      {mistake && `${t(`coach.mistakes.${mistake}.name`)}. `}
      {wordsLeft === likelyWords.length && (
        <>
          {t('review.guess.words', { count: wordsLeft })}{' '}
          <Written language={language}>{likelyWords.join(', ')}</Written>
        </>
      )}
    </small>
  );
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
          {!isRote(step) && <Fitted step={step} language={language} />}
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

interface StepPickerProps {
  steps: Step[];
  language: Language;
  /** A step's id. */
  chosen: string;
  onPick: (stepId: string) => void;
}

interface Folding {
  /** Whether rote letters are shown one by one. */
  isOpen: boolean;
  onToggle: () => void;
}

/** Radio buttons, so that the arrow keys walk through the round. */
export function StepPicker(props: StepPickerProps & Folding): ReactNode {
  const { steps, language, chosen, onPick, isOpen, onToggle } = props;
  const { t } = useTranslation();
  const name = useId();
  const roteCount = steps.filter(isRote).length;

  const choice = (step: Step): ReactNode => (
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
          verdict: verdictName(t, step),
        })}
        checked={step.id === chosen}
        onChange={() => onPick(step.id)}
      />
    </label>
  );
  const fold = (run: Step[]): ReactNode => (
    <span key={`from ${run[0]?.id}`} className={styles.fold}>
      {t('coach.rote.run', { count: run.length })}
    </span>
  );

  return (
    <section aria-label={t('coach.decisions')} className={styles.moves}>
      <h3>{t(isOpen ? 'review.moves' : 'coach.decisions')}</h3>
      <div role="radiogroup" aria-label={t('review.moves')} className={styles.picker}>
        {(isOpen ? steps : folded(steps, chosen)).map((part) =>
          Array.isArray(part) ? fold(part) : choice(part),
        )}
      </div>
      {roteCount > 0 && (
        <Button look="quiet" onClick={onToggle}>
          {isOpen ? t('coach.rote.hide') : t('coach.rote.show', { count: roteCount })}
        </Button>
      )}
    </section>
  );
}

/** Each move is a column, in which the line runs from before it to after it. */
export function PointsChart({ steps, language, chosen, onPick }: StepPickerProps): ReactNode {
  const { t } = useTranslation();
  const values = [steps[0]?.before ?? 0, ...steps.map(({ after }) => after)];
  const peak = Math.max(...values);
  const top = Math.max(2 * Math.ceil(peak / 2), 2);
  const line = `M${values.map((value, index) => `${index} ${top - value}`).join('L')}`;
  const figure = (points = 0): string => t('review.figure', { points });
  const label = t('review.chart.label', {
    first: figure(values[0]),
    peak: figure(peak),
    last: figure(values.at(-1)),
  });

  return (
    <div className={styles.chart}>
      <h3>{t('review.chart.title')}</h3>
      <small>{t('review.chart.note')}</small>
      <div role="img" aria-label={label} className={styles.plot}>
        <div className={styles.axis}>
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{tick}</span>
          ))}
        </div>
        <div className={styles.columns}>
          <Doodle viewBox={`0 0 ${steps.length} ${top}`} preserveAspectRatio="none">
            <path d={`${line}V${top}H0Z`} className={styles.area} />
            <path d={line} vectorEffect="non-scaling-stroke" />
          </Doodle>
          {steps.map((step) => (
            <div key={step.id} data-chosen={step.id === chosen} onClick={() => onPick(step.id)}>
              {signs[step.verdict] && (
                <b data-verdict={step.verdict} style={{ bottom: `${(100 * step.after) / top}%` }}>
                  {signs[step.verdict]}
                </b>
              )}
              <span>{step.type === 'guess' ? capital(step.letter, language) : '·'}</span>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
