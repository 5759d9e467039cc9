import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { callBack } from '../../platform/live/call-back';
import { nameOf } from '../../play/players/names';
import { signInPath } from '../../play/players/paths';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/notices';
import { DeadEnd } from '../../ui/page';
import { Received } from './received';
import { Sent } from './sent';
import { useInvitation } from './use-invitation';

interface EndedProps {
  ending: 'gone' | 'taken' | 'withdrawn' | 'declined';
  /** Who withdrew or declined it. */
  by?: Player | null;
}

function Ended({ ending, by }: EndedProps): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const who = by && { name: isolate(nameOf(t, by)), context: by.id === playerId ? 'you' : '' };
  return (
    <DeadEnd
      title={t(`invite.ended.${ending}.title`)}
      text={t(`invite.ended.${ending}.text`, { ...who })}
    >
      <ButtonLink look="filled" to="/invite">
        {t('invite.form.title')}
      </ButtonLink>
      <ButtonLink to="/invitations">{t('invite.list.open')}</ButtonLink>
    </DeadEnd>
  );
}

function ForAnother({ id, to }: { id: string; to: Player }): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd
      title={t('invite.ended.another.title')}
      text={t('invite.ended.another.text', { name: isolate(nameOf(t, to)) })}
      mood="waiting"
    >
      <ButtonLink look="filled" to={signInPath(`/i/${id}`)}>
        {t('account.signIn')}
      </ButtonLink>
      <ButtonLink to="/invitations">{t('invite.list.open')}</ButtonLink>
    </DeadEnd>
  );
}

function Opened({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const { id, status, from, to, gameId } = invitation;
  const playerId = usePlayer()?.id;
  const isOwn = from.id === playerId;
  const [wasOpen] = useState(status === 'open');
  const tell = useEffectEvent(() => {
    if (isOwn && wasOpen) callBack(t('invite.sent.accepted'), 'turn');
  });
  useEffect(() => {
    if (gameId) tell();
  }, [gameId]);

  if (gameId) return <Navigate replace to={`/games/${gameId}`} />;
  if (status === 'accepted') return <Ended ending="taken" />;
  if (status !== 'open') return <Ended ending={status} by={status === 'declined' ? to : from} />;
  if (isOwn) return <Sent invitation={invitation} />;
  if (to && to.id !== playerId) return <ForAnother id={id} to={to} />;
  return <Received invitation={invitation} />;
}

/** The link that is shared. For its two players it leads on to the game, once there is one. */
export default function InvitationPage(): ReactNode {
  return (
    <Loaded query={useInvitation(useParams().id ?? '')}>
      {(invitation) => (invitation ? <Opened invitation={invitation} /> : <Ended ending="gone" />)}
    </Loaded>
  );
}
