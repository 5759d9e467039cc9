import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../api/problems';
import { useOpenGames } from '../../play/use-open-games';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Alert } from '../../ui/notices';
import { AccountProblem } from './account-problem';
import { Entrance } from './entrance';
import { PasswordField } from './password-field';
import { useSignIn } from './use-sign-in';

export default function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const hasOpenGames = (useOpenGames().data ?? []).length > 0;
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { mutate, isPending, error } = useSignIn();

  return (
    <Entrance way="signIn">
      {hasOpenGames && <Alert text={t('account.guestGames')}>{t('account.guestGamesKept')}</Alert>}
      <Form busy={isPending} onSubmit={() => mutate({ name, password })}>
        <Field
          label={t('account.name')}
          name="username"
          value={name}
          maxLength={limits.nameLength}
          autoComplete="username"
          autoCapitalize="none"
          dir="auto"
          onChange={setName}
        />
        <PasswordField
          label={t('account.password')}
          value={password}
          fault={codeOf(error) === 'unauthenticated' && t('account.wrongCredentials')}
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
    </Entrance>
  );
}
