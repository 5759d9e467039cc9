import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Face } from '../../play/players/face';
import { nameOf } from '../../play/players/names';
import { Panel } from '../../ui/page';
import { memberOf, type Member } from './room';
import styles from './rooms.module.css';

const mostShown = 8;

/** Who has won how many of the room's games: the best, and the reader wherever they stand. */
export function Evening({ room, you }: { room: Room; you: Member }): ReactNode {
  const { t } = useTranslation();
  const scores = room.evening.filter(
    ({ playerId }, index) => index < mostShown || playerId === you.id,
  );
  if (scores.length === 0) return null;

  function nameAt(playerId: string): string | undefined {
    const member = memberOf(room, playerId);
    return member && nameOf(t, member);
  }

  return (
    <Panel title={t('party.evening.title')}>
      <ol className={styles.evening}>
        {scores.map(({ playerId, wins, games }) => (
          <li key={playerId}>
            <Face playerId={playerId} />
            <bdi>{nameAt(playerId)}</bdi> <b>{t('party.evening.wins', { count: wins })}</b>{' '}
            <small>{t('party.evening.games', { count: games })}</small>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
