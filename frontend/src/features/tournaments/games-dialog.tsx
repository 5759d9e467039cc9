import type { Standing } from '@reverse-hangman/shared/contracts/tournament';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { nameOf } from '../../play/players/names';
import { CardLink } from '../../ui/cards';
import { Dialog } from '../../ui/dialog';
import { Empty } from '../../ui/notices';
import styles from './standings.module.css';

function Games({ row: { games, gameCount } }: { row: Standing }): ReactNode {
  const { t } = useTranslation();
  const first = gameCount - games.length + 1;
  if (games.length === 0) return <Empty>{t('tournament.games.none')}</Empty>;
  return (
    <ol className={styles.games}>
      {games.map(({ gameId, outcome, points }, index) => (
        <li key={gameId}>
          <CardLink
            to={`/games/${gameId}/replay`}
            headline={t(`tournament.games.${outcome}`, { number: first + index })}
            figure={points > 0 ? `+${points}` : '0'}
          >
            <small>{t('lookBack.replay')}</small>
          </CardLink>
        </li>
      ))}
    </ol>
  );
}

interface GamesDialogProps {
  /** Without one, it is closed. */
  row: Standing | undefined;
  onClose: () => void;
}

/** The games that have counted for one player, each with its replay. */
export function GamesDialog({ row, onClose }: GamesDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog wide title={row ? nameOf(t, row.player) : ''} open={Boolean(row)} onClose={onClose}>
      {row && <Games row={row} />}
    </Dialog>
  );
}
