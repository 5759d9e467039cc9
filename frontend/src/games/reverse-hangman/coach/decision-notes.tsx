import type { DecisionReview } from '@reverse-hangman/shared/contracts/analysis';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pointsText } from './figures';
import styles from './step-card.module.css';

export function DecisionNotes({ decision }: { decision: DecisionReview }): ReactNode {
  const { t } = useTranslation();
  const { choice, best, wordsLeft, pointsLost } = decision;

  return (
    <>
      <p>{t('review.decision.words', { count: wordsLeft })}</p>
      <table className={styles.choices}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('review.guess.worth')}</th>
          </tr>
        </thead>
        <tbody>
          {(['bank', 'continue'] as const).map((way) => {
            const name = t(`decision.${way}`);
            return (
              <tr key={way}>
                <th scope="row">
                  {way === choice ? t('review.decision.chosen', { choice: name }) : name}
                </th>
                <td>{t('review.figure', { points: decision[`${way}Points`] })}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p>
        {choice === best
          ? t(`review.decision.right.${choice}`)
          : t(`review.decision.wrong.${choice}`, { points: pointsText(t, pointsLost) })}
      </p>
    </>
  );
}
