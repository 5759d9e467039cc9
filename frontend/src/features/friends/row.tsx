import type { Friend, Relation } from '@reverse-hangman/shared/contracts/friends';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Face } from '../../play/players/face';
import { nameOf } from '../../play/players/names';
import { PlayerName } from '../../play/players/player-name';
import { ButtonLink } from '../../ui/button';
import { ActionButtons, InviteLink, Menu } from './actions';
import styles from './friends.module.css';
import type { Actions } from './use-actions';

function Facts({ friend: { online, gameId, score } }: { friend: Friend }): ReactNode {
  const { t } = useTranslation();
  const presence = gameId ? 'playing' : online ? 'online' : 'offline';
  return (
    <small>
      <span data-presence={presence}>{t(`friends.${presence}`)}</span>{' '}
      {score && score.wins + score.draws + score.losses > 0 && (
        <span>
          {t('friends.score', { ...score, context: score.draws > 0 ? 'drawn' : undefined })}
        </span>
      )}
    </small>
  );
}

interface RowProps {
  player: Player;
  relation: Relation;
  /** Where the player is on the list of friends. */
  friend?: Friend;
  actions: Actions;
}

export function Row({ friend, ...props }: RowProps): ReactNode {
  const { t } = useTranslation();
  const { player, relation } = props;
  const isFriend = friend?.status === 'friend';
  const name = <PlayerName player={player} />;
  return (
    <li className={styles.row} aria-label={nameOf(t, player)}>
      <Face playerId={player.id} away={isFriend && !friend.online && !friend.gameId} />
      <div className={styles.who}>
        <strong>{player.guest ? name : <Link to={`/players/${player.id}`}>{name}</Link>}</strong>
        {isFriend && <Facts friend={friend} />}
        {relation === 'asked' && <small>{t('friends.waiting')}</small>}
        {player.guest && <small>{t('friends.guest')}</small>}
      </div>
      <div className={styles.actions}>
        {friend?.gameId && (
          <ButtonLink to={`/games/${friend.gameId}`}>{t('friends.watch')}</ButtonLink>
        )}
        {isFriend && <InviteLink player={player} />}
        <ActionButtons {...props} />
        <Menu {...props} />
      </div>
    </li>
  );
}
