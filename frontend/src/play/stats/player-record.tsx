import type { PlayerRecord as Totals } from '@reverse-hangman/shared/contracts/stats';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../platform/i18n/format';
import { asNumber } from '../../ui/charts/figures';
import { Empty, Loaded } from '../../ui/notices';
import { shapeName } from '../board-shape';
import { HabitNotes } from './habit-notes';
import styles from './player-record.module.css';
import { timesOn, useStats, type Audience, type RecordKind } from './use-stats';

/** A player's best time on each of the boards that they solve most, beside everybody's average. */
function BestTimes({ player, audience }: { player: string; audience: Audience }): ReactNode {
  const { t } = useTranslation();
  const own = useStats('/stats/times', { player, limit: limits.pageSize }, audience);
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

function Tally({ totals }: { totals: Totals }): ReactNode {
  const { t } = useTranslation();
  const unscored = totals.games - totals.wins - totals.draws - totals.losses;
  return (
    <div className={styles.tally}>
      <ul>
        {(['wins', 'draws', 'losses'] as const).map((result) => (
          <li key={result} data-result={result}>
            <b>{asNumber(t, totals[result])}</b> {t(`record.${result}`, { count: totals[result] })}
          </li>
        ))}
      </ul>
      <p>
        {t('record.games', { count: totals.games })}{' '}
        {unscored > 0 && t('record.unscored', { count: unscored })}
      </p>
    </div>
  );
}

interface PlayerRecordProps {
  kind: RecordKind;
  player: string;
  audience: Audience;
}

/** A player's results and habits in one game, beside everybody's. Key it by the kind. */
export function PlayerRecord({ kind, player, audience }: PlayerRecordProps): ReactNode {
  const { t } = useTranslation();
  const record = useStats('/stats/record', { kind, player }, audience);

  return (
    <Loaded query={record}>
      {(totals) =>
        totals.games === 0 ? (
          <Empty>{t('record.none')}</Empty>
        ) : (
          <>
            <Tally totals={totals} />
            {kind === 'hashi' && <BestTimes player={player} audience={audience} />}
            {isWordGame(kind) && (
              <HabitNotes kind={kind} totals={totals} player={player} audience={audience} />
            )}
          </>
        )
      }
    </Loaded>
  );
}
