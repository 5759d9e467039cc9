import { limits } from '@reverse-hangman/shared/limits';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { nextIn, signInPath } from '../../play/players/paths';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Narrow, Page } from '../../ui/page';
import { arrive, TakeoverDialog } from './arrival';
import { faultOf } from './faults';
import { AccountProblem, isLongEnough, KnownNameField, NewPasswordField } from './form-parts';

export default function RecoverPage(): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  const next = nextIn(useSearchParams()[0]);
  const [name, setName] = useState('');
  const [code, setCode] = useState('');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(false);
  const {
    mutate,
    data: takeover,
    isPending,
    error,
  } = useMutation({
    async mutationFn() {
      const body = { name, code, password };
      return arrive(connection, await connection.anonymous('POST /sessions/recovery', { body }));
    },
  });
  const fault = faultOf(error);

  function submit(): void {
    setSent(true);
    if (name.trim() && code.trim() && isLongEnough(password)) mutate();
  }

  function codeFault(): string | false {
    if (sent && !code.trim()) return t('recovery.noCode');
    return fault !== undefined && t(`signInFaults.${fault}`);
  }

  if (isAccount(usePlayer())) return <Navigate to={next} replace />;
  return (
    <Page title={t('recovery.forgot')} intro={t('recovery.intro')}>
      <Narrow>
        {takeover && <TakeoverDialog {...takeover} />}
        <Form busy={isPending} onSubmit={submit}>
          <KnownNameField value={name} sent={sent} onChange={setName} />
          <Field
            label={t('recovery.code')}
            hint={t('recovery.codeHint')}
            value={code}
            fault={codeFault()}
            maxLength={limits.recoveryCodeLength}
            autoComplete="off"
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            onChange={setCode}
          />
          <NewPasswordField
            label={t('account.change.new')}
            value={password}
            sent={sent}
            onChange={setPassword}
          />
          <Button look="filled" type="submit" busy={isPending}>
            {t('recovery.recover')}
          </Button>
          {!fault && <AccountProblem error={error} />}
        </Form>
        <Link to={signInPath(next)}>{t('recovery.back')}</Link>
      </Narrow>
    </Page>
  );
}
