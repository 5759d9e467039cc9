import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { AccountProblem } from './account-problem';
import { OnlineGameAlert, useOnlineGame } from './online-game';
import { Owner, PasswordField } from './password-field';

interface DeleteAccountProps {
  name: string;
  onDeleted: () => void;
}

export function DeleteAccount({ name, onDeleted }: DeleteAccountProps): ReactNode {
  const { t } = useTranslation();
  const { session, settle } = useConnection();
  const [asking, setAsking] = useState(false);
  const [password, setPassword] = useState('');
  const game = useOnlineGame(asking);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: () =>
      settle(session.get(), (api) =>
        api('DELETE /accounts/me', { body: { password } }).then(onDeleted),
      ),
  });

  function close(): void {
    setAsking(false);
    setPassword('');
    reset();
  }

  return (
    <>
      <p>{t('account.delete.text')}</p>
      <Button data-danger onClick={() => setAsking(true)}>
        {t('account.delete.button')}
      </Button>
      <Dialog title={t('account.delete.title')} open={asking} onClose={close}>
        <p>{t('account.delete.warning')}</p>
        <OnlineGameAlert game={game} text={t('account.online.delete')} />
        <Form busy={isPending} onSubmit={mutate}>
          <Owner name={name} />
          <PasswordField
            label={t('account.password')}
            value={password}
            fault={codeOf(error) === 'forbidden' && t('account.wrongPassword')}
            onChange={setPassword}
          />
          <ButtonRow>
            <Button look="filled" onClick={close}>
              {t('site.cancel')}
            </Button>
            <Button data-danger type="submit" busy={isPending}>
              {t('account.delete.confirm')}
            </Button>
          </ButtonRow>
          <AccountProblem error={error} except="forbidden" />
        </Form>
      </Dialog>
    </>
  );
}
