import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/page';
import { ConfirmationProblem, OwnPassword, useHasPassword } from './confirmation';
import { isLongEnough, NewPasswordField, Owner } from './form-parts';
import { OnlineGameAlert, useOnlineGame } from './online-game';

export function ChangePassword({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const { session, settle, switchTo } = useConnection();
  const queries = useQueryClient();
  const act = useHasPassword() ? 'change' : 'set';
  const [currentPassword, setCurrentPassword] = useState('');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () =>
      settle(session.get(), (api) =>
        api('PUT /accounts/me/password', { body: { currentPassword, password } }).then(switchTo),
      ),
    onSuccess() {
      setCurrentPassword('');
      setPassword('');
      setSent(false);
      void queries.invalidateQueries({ queryKey: ['own-account'] });
    },
  });

  function submit(): void {
    setSent(true);
    if (isLongEnough(password)) mutate();
  }

  return (
    <Panel title={t(`account.${act}.title`)}>
      <p role="status">{t(isSuccess ? 'account.change.done' : `account.${act}.text`)}</p>
      <Form busy={isPending} onSubmit={submit}>
        <Owner name={name} />
        <OwnPassword
          label={t('account.change.current')}
          value={currentPassword}
          error={error}
          onChange={setCurrentPassword}
        />
        <NewPasswordField
          label={t('account.change.new')}
          value={password}
          sent={sent}
          onChange={setPassword}
        />
        <Button type="submit" busy={isPending}>
          {t(`account.${act}.button`)}
        </Button>
        <ConfirmationProblem error={error} />
      </Form>
    </Panel>
  );
}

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
          <OwnPassword
            label={t('account.password')}
            value={password}
            error={error}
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
          <ConfirmationProblem error={error} />
        </Form>
      </Dialog>
    </>
  );
}
