import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { shapeName } from '../../games/hashi/board/shape-name';
import { formatTime } from '../../games/hashi/board/time';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import styles from './player-record.module.css';
import { timesOn } from './use-best-times';
import { useStats, type Eyes } from './use-stats';

/** A player's best time on each of the boards that they solve most, beside everybody's average. */
export function BestTimes({ player, eyes }: { player: string; eyes: Eyes }): ReactNode {
  const { t } = useTranslation();
  const own = useStats('/stats/times', { player, limit: limits.pageSize }, eyes);
  const everybody = useStats('/stats/times', { limit: limits.pageSize }, 'anybody').data?.items;

  return (
    <section aria-label={t('record.bests.title')} className={styles.bests}>
      <div>
        <h2>{t('record.bests.title')}</h2>
        <small>{t('record.bests.note')}</small>
      </div>
      <Loaded query={own}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t('record.bests.none')}</Empty>
          ) : (
            <ul className={styles.habits}>
              {items.toSorted(bySize).map(({ count, averageMs, bestMs, ...shape }) => {
                const [name, usual] = [shapeName(t, shape), timesOn(everybody, shape)];
                return (
                  <li key={name}>
                    <span>{name}</span> <b>{formatTime(bestMs)}</b>{' '}
                    <small>
                      {t('record.bests.text', { count, average: formatTime(averageMs) })}
                    </small>{' '}
                    {usual && (
                      <em>
                        {t('record.bests.everybody', { average: formatTime(usual.averageMs) })}
                      </em>
                    )}
                  </li>
                );
              })}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}
