import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { ButtonRow } from '../../ui/button';
import { ActionButtons, InviteLink, Menu } from './actions';
import styles from './friends.module.css';
import { Outcome } from './outcome';
import { useActions } from './use-actions';
import { relationsKey, useFriendNews } from './use-friends';

/** What the reader of a profile can do about its player. */
export function ProfileActions({ player }: { player: Player }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const you = usePlayer();
  const actions = useActions();
  const { data } = useQuery({
    queryKey: [relationsKey, 'with', player.id],
    queryFn: () => call((api) => api('GET /friends/:id', { id: player.id })),
    enabled: you !== undefined && you.id !== player.id,
    gcTime: 0,
  });
  useFriendNews();
  if (you?.id === player.id) return null;

  const relation = data?.status;
  return (
    <div className={styles.profile}>
      {relation && relation !== 'none' && <p>{t(`friends.standing.${relation}`)}</p>}
      <ButtonRow>
        {relation !== 'blocked' && <InviteLink player={player} />}
        {relation && (isAccount(you) || relation === 'blocked') && (
          <ActionButtons player={player} relation={relation} actions={actions} />
        )}
        {relation && <Menu player={player} relation={relation} actions={actions} />}
      </ButtonRow>
      <Outcome actions={actions} />
    </div>
  );
}
