import { isAccountName, minAccountNameLength } from '@reverse-hangman/shared/account-name';
import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf, newKey } from '@reverse-hangman/shared/client/retry';
import type { ListedAccount } from '@reverse-hangman/shared/contracts/admin';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { isolate } from '../../../platform/i18n/format';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { CopyButton } from '../../../ui/copy';
import { Field, Form } from '../../../ui/form';
import { Failure } from '../../../ui/notices';
import styles from './accounts.module.css';

/** The account is read again even after a failure, since only the answer may have been lost. */
function useChange<Answer>(
  send: (api: Api) => Promise<Answer>,
  onSuccess?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, void> {
  const { call } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => call(send),
    onSuccess,
    onSettled: () => void queries.invalidateQueries({ queryKey: ['admin', 'account'] }),
    gcTime: 0,
  });
}

interface Props {
  account: ListedAccount;
}

function Rename({ account: { id, name: present } }: Props): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [sent, setSent] = useState(false);
  const { mutate, isPending, error, data, reset } = useChange((api) =>
    api('PUT /admin/accounts/:id/name', { id, body: { name } }),
  );
  const isWellFormed = isAccountName(name.trim().normalize('NFKC'));

  function faultIn(): string | false {
    if (sent && !isWellFormed)
      return t('account.badName', { min: minAccountNameLength, max: limits.nameLength });
    if (codeOf(error) === 'name-taken') return t('problems.name-taken');
    return codeOf(error) === 'invalid-request' && t('name.refused');
  }

  const fault = faultIn();
  return (
    <Form
      busy={isPending}
      onSubmit={() => {
        setSent(true);
        if (isWellFormed) mutate();
      }}
    >
      <Field
        label={t('admin.accounts.newName')}
        hint={t('admin.accounts.renameHint', { name: isolate(present) })}
        autoComplete="off"
        maxLength={limits.nameLength}
        value={name}
        fault={fault}
        onChange={(text) => {
          setName(text);
          setSent(false);
          reset();
        }}
      />
      <Button type="submit" busy={isPending}>
        {t('admin.accounts.rename')}
      </Button>
      {data && <p role="status">{t('admin.accounts.renamed', { name: isolate(data.name) })}</p>}
      {!fault && <Failure error={error} />}
    </Form>
  );
}

interface AskingProps<Answer> extends Props {
  act: 'ban' | 'unban' | 'bot' | 'reset';
  /** Each opening of the dialog has its key, so a second try after a lost answer is the same call. */
  send: (api: Api, key: string) => Promise<Answer>;
  onDone?: (answer: Answer) => void;
}

function Asking<Answer>({ account, act, send, onDone }: AskingProps<Answer>): ReactNode {
  const { t } = useTranslation();
  // The question stays as it was asked, though the account may change beneath it.
  const [asked, setAsked] = useState({ act, send, key: '', open: false });
  const close = (): void => setAsked((last) => ({ ...last, open: false }));
  const { mutate, isPending, error, reset } = useChange(
    (api) => asked.send(api, asked.key),
    (answer) => {
      close();
      onDone?.(answer);
    },
  );

  return (
    <>
      <Button
        onClick={({ detail }) => {
          if (detail > 1) return;
          reset();
          setAsked({ act, send, key: newKey(), open: true });
        }}
      >
        {t(`admin.accounts.${act}.button`)}
      </Button>
      <Confirm
        title={t(`admin.accounts.${asked.act}.title`)}
        text={t(`admin.accounts.${asked.act}.text`, { name: isolate(account.name) })}
        action={t(`admin.accounts.${asked.act}.confirm`)}
        open={asked.open}
        busy={isPending}
        error={error}
        onConfirm={() => mutate()}
        onClose={close}
      />
    </>
  );
}

/** The one time that it can be seen. */
function NewPassword({ name, password }: { name: string; password: string }): ReactNode {
  const { t } = useTranslation();
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => note.current?.focus(), [password]);
  return (
    <div ref={note} tabIndex={-1} className={styles.password}>
      <p>{t('admin.accounts.password', { name: isolate(name) })}</p>
      <code dir="ltr">{password}</code>
      <CopyButton text={password} label={t('admin.accounts.copy')} />
    </div>
  );
}

export function Actions({ account }: Props): ReactNode {
  const { id, name, bannedAt, bot } = account;
  const [password, setPassword] = useState<string>();
  return (
    <>
      <div className={styles.buttons}>
        <Asking
          account={account}
          act={bannedAt ? 'unban' : 'ban'}
          send={(api) => api(`${bannedAt ? 'DELETE' : 'PUT'} /admin/accounts/:id/ban`, { id })}
        />
        <Asking
          account={account}
          act="reset"
          send={(api, key) => api('POST /admin/accounts/:id/password', { id, key })}
          onDone={(answer) => setPassword(answer.password)}
        />
        {!bot && (
          <Asking
            account={account}
            act="bot"
            send={(api) => api('PUT /admin/accounts/:id/bot', { id })}
          />
        )}
      </div>
      {password && <NewPassword name={name} password={password} />}
      <Rename account={account} />
    </>
  );
}
