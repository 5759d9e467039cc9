import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { capital } from '../../../play/letters/writing';
import { Doodle } from '../../../ui/doodle';
import styles from './course.module.css';
import { signs } from './step-name';
import type { StepPickerProps } from './step-picker';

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
