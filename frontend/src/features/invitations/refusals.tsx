import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { useMyInvitations } from '../../play/slow/invitations';
import { Alert, Problem } from '../../ui/notices';

function Full({ who }: { who: 'you' | 'either' }): ReactNode {
  const { t } = useTranslation();
  return (
    <Alert text={t(`invite.refused.full.${who}`, { most: limits.slowGames })}>
      <Link to="/my-games">{t('myGames.title')}</Link>
    </Alert>
  );
}

interface NotSentProps {
  code: ProblemCode;
  /** Whether it was for one player, and whether it was to be rated. */
  addressed: boolean;
  rated: boolean;
}

/** One code stands for a block, a guest in a rated game, and too many invitations. */
function Forbidden({ addressed, rated }: NotSentProps): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const sent = useMyInvitations().data?.filter(({ from }) => from.id === playerId) ?? [];
  if (addressed && sent.length < limits.openInvitations)
    return <Alert text={t(rated ? 'invite.refused.blockedOrGuest' : 'invite.refused.blocked')} />;
  const most = { most: limits.openInvitations, listed: limits.publicInvitations };
  return (
    <Alert text={t('invite.refused.tooMany', most)}>
      <Link to="/invitations">{t('invite.list.link')}</Link>
    </Alert>
  );
}

export function NotSent(props: NotSentProps): ReactNode {
  const { t } = useTranslation();
  const { code, addressed } = props;
  if (code === 'forbidden') return <Forbidden {...props} />;
  if (code === 'already-playing') return <Full who="you" />;
  if (code === 'rate-limited') return <Alert text={t('invite.refused.flood')} />;
  if (code === 'not-found' && addressed) return <Alert text={t('invite.refused.nobody')} />;
  return <Problem code={code} />;
}

export function NotAccepted({ code, days }: { code: ProblemCode; days: number | null }): ReactNode {
  const { t } = useTranslation();
  if (code === 'forbidden') return <Alert text={t('invite.refused.blocked')} />;
  if (code !== 'already-playing') return <Problem code={code} />;
  return days === null ? <Alert text={t('invite.refused.busy')} /> : <Full who="either" />;
}
