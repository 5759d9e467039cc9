import type { PlayerRecord as Totals } from '@reverse-hangman/shared/contracts/stats';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asNumber } from '../../ui/charts/figures';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import { BestTimes } from './best-times';
import { HabitNotes } from './habit-notes';
import type { RecordKind } from './kinds';
import styles from './player-record.module.css';
import { useStats, type Eyes } from './use-stats';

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
  eyes: Eyes;
}

/** A player's results and habits in one game, beside everybody's. Key it by the kind. */
export function PlayerRecord({ kind, player, eyes }: PlayerRecordProps): ReactNode {
  const { t } = useTranslation();
  const record = useStats('/stats/record', { kind, player }, eyes);

  return (
    <Loaded query={record}>
      {(totals) =>
        totals.games === 0 ? (
          <Empty>{t('record.none')}</Empty>
        ) : (
          <>
            <Tally totals={totals} />
            {kind === 'hashi' && <BestTimes player={player} eyes={eyes} />}
            {isWordGame(kind) && (
              <HabitNotes kind={kind} totals={totals} player={player} eyes={eyes} />
            )}
          </>
        )
      }
    </Loaded>
  );
}
