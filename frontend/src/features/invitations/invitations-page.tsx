import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { nameOf } from '../../play/players/names';
import { termsText, useMyInvitations, useOpenInvitations } from '../../play/slow/invitations';
import { TimeLeft } from '../../play/slow/time-left';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { CardLink, CardList } from '../../ui/cards';
import { Page } from '../../ui/page';

function Card({ invitation }: { invitation: Invitation }): ReactNode {
  const { t, i18n } = useTranslation();
  const { id, from, to, visibility, expiresAt } = invitation;
  const isOwn = from.id === usePlayer()?.id;
  const name = isolate(nameOf(t, isOwn && to ? to : from));
  const headline = isOwn
    ? t(`invite.list.sent.${to ? 'player' : visibility}`, { name })
    : t(to ? 'invite.invitesYou' : 'invite.seeks', { name });
  return (
    <CardLink to={`/i/${id}`} headline={headline}>
      <small>{termsText(t, i18n.language, invitation)}</small>
      <small>
        <TimeLeft until={expiresAt} />
      </small>
    </CardLink>
  );
}

export default function InvitationsPage(): ReactNode {
  const { t } = useTranslation();
  const card = (invitation: Invitation): ReactNode => <Card invitation={invitation} />;
  return (
    <Page title={t('invite.list.title')} intro={t('invite.list.intro')}>
      <ButtonRow>
        <ButtonLink look="filled" to="/invite">
          {t('invite.form.title')}
        </ButtonLink>
        <ButtonLink to="/invite?open">{t('invite.leaveOne')}</ButtonLink>
      </ButtonRow>
      <CardList
        title={t('invite.list.mine')}
        empty={t('invite.list.noneMine')}
        list={useMyInvitations()}
      >
        {card}
      </CardList>
      <CardList
        title={t('invite.list.open')}
        empty={t('invite.list.noneOpen')}
        list={useOpenInvitations()}
      >
        {card}
      </CardList>
    </Page>
  );
}
