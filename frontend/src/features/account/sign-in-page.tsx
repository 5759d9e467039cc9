import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../api/problems';
import { useConnection } from '../../api/use-connection';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { AccountProblem } from './account-problem';
import { Entrance } from './entrance';
import { PasswordField } from './password-field';

export default function SignInPage(): ReactNode {
  const { t } = useTranslation();
  const { anonymous, switchTo } = useConnection();
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const { mutate, isPending, error } = useMutation({
    // Without a token: a refusal here is about the password, and must end nobody's session.
    mutationFn: () => anonymous.signIn({ name, password }).then(switchTo),
  });

  return (
    <Entrance way="signIn">
      <Form busy={isPending} onSubmit={mutate}>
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
        <AccountProblem error={error} except="unauthenticated" />
      </Form>
    </Entrance>
  );
}
