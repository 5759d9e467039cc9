import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { listFaults } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Alert, Problem } from '../../ui/notices';

export const listLimits = {
  megabytes: limits.uploadBytes / 2 ** 20,
  allMegabytes: limits.uploadBytesPerPlayer / 2 ** 20,
  words: limits.listWords,
  lists: limits.uploadsPerPlayer,
  days: limits.uploadIdleDays,
};

/** Why a list was not read or not saved. */
export function ListProblem({ error }: { error: Error }): ReactNode {
  const { t } = useTranslation();
  const code = codeOf(error);
  const reason = error instanceof ProblemError && listFaults.find((one) => one === error.reason);
  if (reason) return <Alert text={t(`lists.faults.${reason}`, listLimits)} />;
  if (code === 'too-large' || code === 'rate-limited')
    return <Alert text={t(`lists.faults.${code}`, listLimits)} />;
  return <Problem code={code}>{t('lists.kept')}</Problem>;
}
