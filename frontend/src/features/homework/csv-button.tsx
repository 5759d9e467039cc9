import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { useMutation } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/copy';
import { Failure } from '../../ui/notices';

const totals = ['place', 'name', 'points', 'played'] as const;

/** The API's headings are for programs. A word's own heading stays, even if it is "name". */
function withHeadings(t: TFunction, csv: string, { kind, wordCount }: Challenge): string {
  const headings = totals.map((one) => t(`homework.headings.${one}`));
  if (kind === 'hashi') {
    headings.push(t('homework.headings.seconds'));
    for (let number = 1; number <= wordCount; number++)
      headings.push(t('homework.grid.numbered_hashi', { number }));
  }
  return csv.replace(/\w[^\r]*/, (line) =>
    line.replace(/[^,;]+/g, (heading) => headings.shift() ?? heading),
  );
}

export function CsvButton({ challenge }: { challenge: Challenge }): ReactNode {
  const { code, title } = challenge;
  const { t, i18n } = useTranslation();
  const { call } = useConnection();
  // Where numbers have a decimal comma, Excel splits a CSV at semicolons.
  const delimiter = (0.5).toLocaleString(i18n.language).includes(',') ? 'semicolon' : 'comma';
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) =>
        api.bytes('GET /challenges/:code/results', { code, query: { format: 'csv', delimiter } }),
      ),
    onSuccess(file) {
      const csv = new TextDecoder('utf-8', { ignoreBOM: true }).decode(file);
      const blob = new Blob([withHeadings(t, csv, challenge)], { type: 'text/csv' });
      saveFile(`${title ?? code}.csv`, blob);
    },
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
