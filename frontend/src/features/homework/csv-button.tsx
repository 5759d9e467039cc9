import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/copy';
import { Failure } from '../../ui/notices';

export function CsvButton({ challenge: { code, title } }: { challenge: Challenge }): ReactNode {
  const { t, i18n } = useTranslation();
  const { call } = useConnection();
  // Where numbers have a decimal comma, Excel splits a CSV at semicolons.
  const delimiter = (0.5).toLocaleString(i18n.language).includes(',') ? 'semicolon' : 'comma';
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) =>
        api.bytes('GET /challenges/:code/results', { code, query: { format: 'csv', delimiter } }),
      ),
    onSuccess: (file) =>
      saveFile(`${title ?? code}.csv`, new Blob([file.slice()], { type: 'text/csv' })),
  });
  return (
    <>
      <Button busy={isPending} onClick={({ detail }) => detail < 2 && mutate()}>
        {t('homework.csv')}
      </Button>
      <Failure error={error} />
    </>
  );
}
