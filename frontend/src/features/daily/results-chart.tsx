import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import { outcomes, pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Empty } from '../../ui/notices';
import styles from './daily.module.css';

const bestFirst = outcomes.toReversed().sort((one, other) => pointsFor[other] - pointsFor[one]);

interface ResultsChartProps extends Pick<Challenge, 'results'> {
  yours: Outcome | null;
}

export function ResultsChart({ results, yours }: ResultsChartProps): ReactNode {
  const { t } = useTranslation();
  if (!results) return <Empty>{t('daily.noResults')}</Empty>;
  if (results.length === 0) return <Empty>{t('daily.nobody')}</Empty>;
  const most = Math.max(...results.map(({ count }) => count));
  const total = results.reduce((sum, { count }) => sum + count, 0);

  return (
    <table className={styles.results}>
      <caption>{t('daily.finished', { count: total })}</caption>
      <tbody>
        {bestFirst.map((outcome) => {
          const count = results.find((result) => result.outcome === outcome)?.count ?? 0;
          return (
            <tr key={outcome} data-yours={outcome === yours}>
              <th scope="row">
                {t(`outcomes.${outcome}`)}{' '}
                <small>{t('match.points', { count: pointsFor[outcome] })}</small>
              </th>
              <td>
                <div>
                  {count > 0 && <i style={{ width: `${(50 * count) / most}%` }} />}
                  {t('daily.count', { count })} {outcome === yours && <b>{t('daily.yours')}</b>}
                </div>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
