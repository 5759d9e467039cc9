import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Credentials } from '@reverse-hangman/shared/contracts/account';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Alert } from '../../ui/notices';
import { arrive, TakeoverDialog } from './arrival';
import { AccountFormPage, AccountProblem, KnownNameField, PasswordField } from './form-parts';

export default function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const connection = useConnection();
  const { search } = useLocation();
  const {
    mutate,
    data: takeover,
    isPending,
    error,
  } = useMutation({
    // Without a token: a refusal here is about the password, and must end nobody's session.
    mutationFn: async (credentials: Credentials) =>
      arrive(connection, await connection.anonymous('POST /sessions', { body: credentials })),
  });
  const isRefused = codeOf(error) === 'unauthenticated';

  function submit(): void {
    setSent(true);
    if (name.trim() && password) mutate({ name, password });
  }

  function passwordFault(): string | false {
    if (sent && !password) return t('account.noPassword');
    return isRefused && t('account.wrongCredentials');
  }

  return (
    <AccountFormPage way="signIn">
      {takeover && <TakeoverDialog {...takeover} />}
      <Form busy={isPending} onSubmit={submit}>
        <KnownNameField value={name} sent={sent} onChange={setName} />
        <PasswordField
          label={t('account.password')}
          value={password}
          fault={passwordFault()}
          onChange={setPassword}
        />
        <Button look="filled" type="submit" busy={isPending}>
          {t('account.signIn')}
        </Button>
        {codeOf(error) === 'forbidden' ? (
          <Alert text={t('account.banned')} />
        ) : (
          <AccountProblem error={error} except="unauthenticated" />
        )}
      </Form>
      <Link to={`/sign-in/recover${search}`}>{t('recovery.forgot')}</Link>
    </AccountFormPage>
  );
}
