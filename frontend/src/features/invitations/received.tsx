import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { BlockButton } from '../../play/players/block-button';
import { Face } from '../../play/players/face';
import { JoinForm } from '../../play/players/join-form';
import { nameOf, useGuestName } from '../../play/players/names';
import { WaysIn } from '../../play/players/ways-in';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Failure } from '../../ui/notices';
import { Page } from '../../ui/page';
import styles from './invitations.module.css';
import { NotAccepted } from './refusals';
import { Terms } from './terms';
import { invitationKey, useDrop } from './use-invitation';

function Accepting({ invitation: { id, days } }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const queries = useQueryClient();
  const [asksName] = useState(useGuestName().chosen === undefined);
  const { start, starting, problem } = useStart(
    async (api, _id: string, key) => {
      try {
        return `/games/${(await api('POST /invitations/:id/accept', { id, key })).id}`;
      } catch (error) {
        // It may be open no longer, or be accepted though the answer was lost.
        void queries.invalidateQueries({ queryKey: invitationKey(id) });
        throw error;
      }
    },
    { replace: true },
  );

  return (
    <JoinForm
      asksName={asksName}
      hint={t('name.hint')}
      action={t('invite.received.accept')}
      joining={starting}
      onJoin={() => start(id)}
    >
      {(failure) => (
        <>
          <Failure error={failure} />
          {problem && <NotAccepted code={problem} days={days} />}
        </>
      )}
    </JoinForm>
  );
}

/** An open invitation, for somebody who may accept it. */
export function Received({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const { id, kind, from, to, days, rated, hasWord } = invitation;
  const { mutate: decline, isPending, error } = useDrop(invitation);
  const needsAccount = !isAccount(usePlayer()) && rated;
  const name = isolate(nameOf(t, from));

  return (
    <Page
      title={t('invite.invitesYou', { name })}
      intro={t(days === null ? 'invite.received.live' : 'invite.received.slow')}
    >
      <div className={styles.column}>
        <div className={styles.inviter}>
          <Face playerId={from.id} />
        </div>
        <Terms invitation={invitation} />
        {hasWord && <p className={styles.aside}>{t('invite.received.word', { name })}</p>}
        {rated && from.bot && <p className={styles.aside}>{t('bots.rated')}</p>}
        {needsAccount ? (
          <>
            <p className={styles.aside}>{t('ranked.needsAccount')}</p>
            <WaysIn next={`/i/${id}`} />
          </>
        ) : (
          <Accepting invitation={invitation} />
        )}
        <ButtonRow>
          {to && (
            <>
              <Button look="quiet" busy={isPending} onClick={() => decline()}>
                {t('invite.received.decline')}
              </Button>
              <BlockButton player={from} />
            </>
          )}
          <ButtonLink look="quiet" to={kind === 'reverse-hangman' ? '/rules' : `/${kind}/rules`}>
            {t('challenge.start.rules', { kind: t(`kinds.${kind}`) })}
          </ButtonLink>
        </ButtonRow>
        <Failure error={error} />
      </div>
    </Page>
  );
}
