import { isAccountName } from '@reverse-hangman/shared/account-name';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { NewAccount } from '@reverse-hangman/shared/contracts/account';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../platform/api/connection';
import { useConnection } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';
import { isNameRefused, useGuestName } from '../../play/players/names';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Alert } from '../../ui/notices';
import { signUpFaultIn, useAdmission } from './admission';
import {
  AccountFormPage,
  AccountProblem,
  isLongEnough,
  NewNameField,
  NewPasswordField,
  tidyName,
} from './form-parts';

/** Always with a guest's token: that hands their games to the account, and marks a second try. */
async function signUp(connection: Connection, credentials: NewAccount): Promise<Session> {
  try {
    return await connection.callAsPlayer((api) => api('POST /accounts', { body: credentials }));
  } catch (error) {
    // If a first try ended the guest's token unannounced, some other call has set that aside.
    const earlier = connection.setAside.get();
    if (codeOf(error) !== 'name-taken' || !earlier) throw error;
    return connection
      .apiOf(earlier)('POST /accounts', { body: credentials })
      .catch(() => {
        throw error;
      });
  }
}

/** Where a visitor cannot simply become a guest first, one from before still brings their games. */
function signUpAsIs(connection: Connection, body: NewAccount): Promise<Session> {
  const { apiOf, anonymous, session, waiting } = connection;
  return apiOf(session.get() ?? waiting.get())('POST /accounts', { body }).catch(
    (error: unknown) => {
      if (codeOf(error) !== 'unauthenticated') throw error;
      return anonymous('POST /accounts', { body });
    },
  );
}

export default function SignUpPage(): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  const [typed, setTyped] = useState(useGuestName().chosen ?? '');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const name = tidyName(typed);
  const { invitation, fault } = useAdmission();
  const send = (useSite()?.guests ?? 'on') === 'on' ? signUp : signUpAsIs;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => send(connection, { name, password, invitation }).then(connection.switchTo),
  });

  function submit(): void {
    setSent(true);
    if (isAccountName(name) && isLongEnough(password)) mutate();
  }

  const refusal = fault ?? signUpFaultIn(error);
  if (refusal) {
    return (
      <AccountFormPage way="signUp" intro={false}>
        <Alert text={t(`access.signUpFaults.${refusal}`)} />
      </AccountFormPage>
    );
  }

  return (
    <AccountFormPage way="signUp">
      <Form busy={isPending} onSubmit={submit}>
        <NewNameField value={typed} sent={sent} error={error} onChange={setTyped} />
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
    </AccountFormPage>
  );
}
