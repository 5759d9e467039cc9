import { isAccountName, minAccountNameLength } from '@reverse-hangman/shared/account-name';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { isNameRefused } from '../../play/players/names';
import { useGuestName } from '../../play/players/use-guest-name';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { AccountProblem } from './account-problem';
import { Entrance } from './entrance';
import { isLongEnough, NewPasswordField } from './password-field';
import { signUp } from './sign-up';

const nameLength = { min: minAccountNameLength, max: limits.nameLength };

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  const [typed, setTyped] = useState(useGuestName().chosen ?? '');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const name = typed.trim().normalize('NFKC');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => signUp(connection, { name, password }).then(connection.switchTo),
  });

  function nameFault(): string | false {
    if (sent && !isAccountName(name)) return t('account.badName', nameLength);
    if (codeOf(error) === 'name-taken') return t('problems.name-taken');
    return isNameRefused(error) && t('name.refused');
  }

  function submit(): void {
    setSent(true);
    if (isAccountName(name) && isLongEnough(password)) mutate();
  }

  return (
    <Entrance way="signUp">
      <Form busy={isPending} onSubmit={submit}>
        <Field
          label={t('account.name')}
          name="username"
          hint={t('account.nameHint')}
          fault={nameFault()}
          value={typed}
          maxLength={limits.nameLength}
          autoComplete="username"
          dir="auto"
          onChange={setTyped}
        />
        <NewPasswordField
          label={t('account.password')}
          value={password}
          sent={sent}
          onChange={setPassword}
        />
        <Button look="filled" type="submit" busy={isPending}>
          {t('account.signUp')}
        </Button>
        {!isNameRefused(error) && <AccountProblem error={error} except="name-taken" />}
      </Form>
    </Entrance>
  );
}
