import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { usePreload } from '../../play/manifest';
import { linkTo } from '../../play/online/codes';
import { Invitation as LinkNote } from '../../play/online/invitation';
import { LostNotice } from '../../play/online/lost-notice';
import { nameOf } from '../../play/players/names';
import { PushOffer } from '../../play/push-offer';
import { useTimeLeft } from '../../play/slow/time-left';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Failure } from '../../ui/notices';
import { Page } from '../../ui/page';
import styles from './invitations.module.css';
import { Terms } from './terms';
import { useDrop } from './use-invitation';

/** An open invitation, for the player who made it. */
export function Sent({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const { id, kind, to, days, visibility, hasWord, link, expiresAt } = invitation;
  const { mutate: withdraw, isPending, error } = useDrop(invitation);
  const time = useTimeLeft(expiresAt);
  const name = to && isolate(nameOf(t, to));
  const whom = to ? 'player' : visibility;
  usePreload(kind);

  return (
    <Page
      title={t(`invite.sent.title.${whom}`, { name })}
      intro={t(days === null ? 'invite.sent.live' : 'invite.sent.slow')}
    >
      <div className={styles.column}>
        <Terms invitation={invitation} />
        <LinkNote
          link={linkTo('invitation', { link, code: id })}
          advice={t(`invite.sent.advice.${whom}`, { name })}
          message={t('invite.sent.message', { kind: t(`kinds.${kind}`) })}
        />
        <p className={styles.aside}>
          {hasWord && t('invite.sent.word')} {t('invite.sent.expires', { time })}
        </p>
        {days !== null && <PushOffer />}
        <ButtonRow>
          <Button busy={isPending} onClick={() => withdraw()}>
            {t('invite.sent.withdraw')}
          </Button>
          <ButtonLink look="quiet" to="/invitations">
            {t('invite.list.link')}
          </ButtonLink>
        </ButtonRow>
        <Failure error={error} />
      </div>
      <LostNotice />
    </Page>
  );
}
