import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { saveFile } from '../../ui/save-file';
import { AccountProblem } from './account-problem';

/** A plain link would not carry the token. */
const save = (bytes: Uint8Array): void =>
  saveFile('reverse-hangman.json', new Blob([bytes.slice()], { type: 'application/json' }));

export function MyData({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call((api) => api.bytes('GET /accounts/me/data')).then(save),
  });

  return (
    <Panel title={t('account.data.title')}>
      <p>{t('account.data.text')}</p>
      <Button busy={isPending} onClick={() => mutate()}>
        {t('account.data.button')}
      </Button>
      <AccountProblem error={error} />
      {children}
    </Panel>
  );
}
