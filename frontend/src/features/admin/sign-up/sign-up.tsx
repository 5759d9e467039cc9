import type {
  IssuedSignUpInvitation,
  SignUpInvitation,
} from '@reverse-hangman/shared/contracts/sign-up';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages } from '../../../platform/api/queries';
import { useConnection } from '../../../platform/api/use-connection';
import { useSite } from '../../../platform/api/use-site';
import { isolate } from '../../../platform/i18n/format';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { CopyButton } from '../../../ui/copy';
import { Field } from '../../../ui/form';
import { Columns, Panel } from '../../../ui/page';
import { Note, Rows } from '../parts';
import { InvitationForm } from './invitation-form';
import styles from './sign-up.module.css';

const queryKey = ['admin', 'sign-up-invitations'];

/** The one time that an invitation's link can be seen. */
function ShownLink({
  made,
  onDone,
}: {
  made: IssuedSignUpInvitation;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const link = made.link ?? new URL(`sign-up?invitation=${made.code}`, document.baseURI).href;
  const warning = useRef<HTMLParagraphElement>(null);
  // The form that had the focus has gone.
  useEffect(() => warning.current?.focus(), []);

  return (
    <>
      <p ref={warning} tabIndex={-1}>
        {t('access.invitations.once')}
      </p>
      <Field
        label={t('access.invitations.link')}
        readOnly
        dir="ltr"
        value={link}
        onFocus={({ target }) => target.select()}
        onChange={() => undefined}
      />
      <CopyButton text={link} label={t('access.invitations.copy')} />
      {/* The second half of a double click on the form's button may land here. */}
      <Button onClick={({ detail }) => detail < 2 && onDone()}>
        {t('access.invitations.another')}
      </Button>
    </>
  );
}

function Row({
  invitation,
  onWithdrawn,
}: {
  invitation: SignUpInvitation;
  onWithdrawn: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { id, note, uses, usesLeft, status, byCommand, expiresAt } = invitation;
  const name = note || t(byCommand ? 'access.invitations.byCommand' : 'access.invitations.noNote');
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call((api) => api('DELETE /admin/sign-up-invitations/:id', { id })),
    onSuccess() {
      setAsking(false);
      onWithdrawn();
    },
  });

  return (
    <li className={styles.row}>
      <div>
        <bdi>{name}</bdi>
        <Note>
          {t('access.invitations.count', { used: uses - usesLeft, uses })} ·{' '}
          {t(`access.invitations.statuses.${status}`, { when: new Date(expiresAt) })}
        </Note>
      </div>
      {status === 'open' && (
        <Button
          look="quiet"
          aria-label={t('access.invitations.withdrawOne', { name: isolate(name) })}
          onClick={() => setAsking(true)}
        >
          {t('access.invitations.withdraw')}
        </Button>
      )}
      <Confirm
        title={t('access.invitations.withdrawing.title')}
        text={t('access.invitations.withdrawing.text')}
        action={t('access.invitations.withdraw')}
        open={asking}
        busy={isPending}
        error={error}
        onConfirm={() => mutate()}
        onClose={() => setAsking(false)}
      />
    </li>
  );
}

export default function SignUpSection(): ReactNode {
  const { t } = useTranslation();
  const queries = useQueryClient();
  const signUp = useSite()?.signUp;
  const [made, setMade] = useState<IssuedSignUpInvitation>();
  const pages = usePages(queryKey, (api, query) =>
    api('GET /admin/sign-up-invitations', { query }),
  );

  function show(shown: IssuedSignUpInvitation | undefined): void {
    setMade(shown);
    void queries.invalidateQueries({ queryKey });
  }

  return (
    <Columns>
      <Panel title={t('access.invitations.new')}>
        {signUp && !made && <p>{t(`access.invitations.modes.${signUp}`)}</p>}
        {made ? (
          <ShownLink made={made} onDone={() => setMade(undefined)} />
        ) : (
          <InvitationForm onMade={show} />
        )}
      </Panel>
      <Panel title={t('access.invitations.title')}>
        <Rows pages={pages} empty={t('access.invitations.none')}>
          {(one) => (
            <Row
              key={one.id}
              invitation={one}
              onWithdrawn={() => show(made?.id === one.id ? undefined : made)}
            />
          )}
        </Rows>
      </Panel>
    </Columns>
  );
}
