import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Alert } from '../../ui/notices';
import { AccountProblem } from './account-problem';
import { Entrance } from './entrance';
import { PasswordField } from './password-field';
import { TakeoverDialog } from './takeover-dialog';
import { useSignIn } from './use-sign-in';

export default function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const { mutate, data: meeting, isPending, error } = useSignIn();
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
    <Entrance way="signIn">
      {meeting && <TakeoverDialog {...meeting} />}
      <Form busy={isPending} onSubmit={submit}>
        <Field
          label={t('account.name')}
          name="username"
          value={name}
          fault={sent && !name.trim() && t('name.missing')}
          maxLength={limits.nameLength}
          autoComplete="username"
          autoCapitalize="none"
          dir="auto"
          onChange={setName}
        />
        <PasswordField
          label={t('account.password')}
          value={password}
          fault={passwordFault()}
          onChange={setPassword}
        />
        <Button look="filled" type="submit" busy={isPending}>
          {t('account.signIn')}
        </Button>
        {isRefused && <small>{t('account.forgotten')}</small>}
        {codeOf(error) === 'forbidden' ? (
          <Alert text={t('account.banned')} />
        ) : (
          <AccountProblem error={error} except="unauthenticated" />
        )}
      </Form>
    </Entrance>
  );
}
