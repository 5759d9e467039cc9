import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '../../ui/charts/data-table';
import { Graph, Line } from '../../ui/charts/graph';
import { axisFor, pointsOf } from '../../ui/charts/plot';
import { Empty } from '../../ui/notices';
import styles from './ranked.module.css';
import { shiftOf } from './ranking';

/** `changes` come newest first. */
export function RatingChart({ changes }: { changes: RatingChange[] }): ReactNode {
  const { t } = useTranslation();
  const [first, last] = [changes.at(-1), changes[0]];
  if (!first || !last) return <Empty>{t('profile.noRatings')}</Empty>;
  const ratings = [first.before, ...changes.map(({ rating }) => rating).reverse()];
  const axis = axisFor(ratings);
  const dayOf = ({ at }: RatingChange): string => t('profile.day', { when: new Date(at) });

  return (
    <figure className={styles.chart}>
      <figcaption>{t('profile.chart')}</figcaption>
      <Graph axis={axis} ends={[dayOf(first), dayOf(last)]}>
        <Line points={pointsOf(ratings, axis)} />
      </Graph>
      <DataTable
        title={t('profile.chart')}
        head={[t('profile.when'), t('leaderboard.rating'), t('profile.change')]}
        rows={changes.map((change) => [
          t('myGames.when', { when: new Date(change.at) }),
          String(shiftOf(change).after),
          t('ranked.difference', { ...shiftOf(change) }),
        ])}
      />
    </figure>
  );
}
