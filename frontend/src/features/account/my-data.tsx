import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../api/use-connection';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { AccountProblem } from './account-problem';

/** Some browsers read the file only after asking where to put it. */
const keptMs = 60_000;

/** A plain link would not carry the token. */
function save(bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/json' }));
  link.download = 'reverse-hangman.json';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptMs);
}

export function MyData({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call((api) => api.downloadMyData()).then(save),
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
