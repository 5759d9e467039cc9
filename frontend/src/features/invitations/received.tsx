import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { BlockButton } from '../../play/players/block-button';
import { Face } from '../../play/players/face';
import { NameField } from '../../play/players/name-field';
import { nameOf, useGuestName } from '../../play/players/names';
import { useNaming } from '../../play/players/use-naming';
import { WaysIn } from '../../play/players/ways-in';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Form } from '../../ui/form';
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
  const naming = useNaming();
  const [submitted, setSubmitted] = useState(false);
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
  const isMissing = asksName && !naming.field.value.trim();
  const busy = starting || naming.saving;

  function accept(): void {
    setSubmitted(true);
    if (!isMissing) naming.signThen(() => start(id));
  }

  return (
    <Form busy={busy} onSubmit={accept}>
      {asksName && (
        <NameField
          {...naming.field}
          hint={t('name.hint')}
          fault={submitted && isMissing ? 'missing' : undefined}
        />
      )}
      <Button look="filled" type="submit" busy={busy}>
        {t('invite.received.accept')}
      </Button>
      <Failure error={naming.failure} />
      {problem && <NotAccepted code={problem} days={days} />}
    </Form>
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
