import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/panel';
import { AccountProblem } from './account-problem';
import { isLongEnough, NewPasswordField, Owner, PasswordField } from './password-field';

export function ChangePassword({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const { session, settle, switchTo } = useConnection();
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
    },
  });

  function submit(): void {
    setSent(true);
    if (isLongEnough(password)) mutate();
  }

  return (
    <Panel title={t('account.change.title')}>
      <p role="status">{t(isSuccess ? 'account.change.done' : 'account.change.text')}</p>
      <Form busy={isPending} onSubmit={submit}>
        <Owner name={name} />
        <PasswordField
          label={t('account.change.current')}
          value={currentPassword}
          fault={codeOf(error) === 'forbidden' && t('account.wrongPassword')}
          onChange={setCurrentPassword}
        />
        <NewPasswordField
          label={t('account.change.new')}
          value={password}
          sent={sent}
          onChange={setPassword}
        />
        <Button type="submit" busy={isPending}>
          {t('account.change.button')}
        </Button>
        <AccountProblem error={error} except="forbidden" />
      </Form>
    </Panel>
  );
}
