import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Table } from '../../play/standings/table';
import { Panel } from '../../ui/page';
import { memberOf, type Member } from './room';
import styles from './rooms.module.css';

const mostShown = 8;

/** Who has won how many of the room's games: the best, and the reader wherever they stand. */
export function Evening({ room, you }: { room: Room; you: Member }): ReactNode {
  const { t } = useTranslation();
  const rows = room.evening.flatMap(({ playerId, wins, games }, index) => {
    const player = memberOf(room, playerId);
    if (!player || (index >= mostShown && playerId !== you.id)) return [];
    const place = room.evening.findIndex((score) => score.wins === wins) + 1;
    const result = (
      <>
        <b>{t('party.evening.wins', { count: wins })}</b>{' '}
        <span>{t('party.evening.games', { count: games })}</span>
      </>
    );
    return { player, place, points: wins, result };
  });
  if (rows.length === 0) return null;

  return (
    <Panel title={t('party.evening.title')}>
      <div className={styles.evening}>
        <Table rows={rows} you={you.id} />
      </div>
    </Panel>
  );
}
