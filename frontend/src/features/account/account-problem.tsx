import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Alert, Problem } from '../../ui/notices';

interface AccountProblemProps {
  error: Error | null;
  /** A problem that the form shows at one of its fields. */
  except?: ProblemCode;
}

export function AccountProblem({ error, except }: AccountProblemProps): ReactNode {
  const { t } = useTranslation();
  const code = codeOf(error);
  if (!error || code === except) return null;
  return code === 'rate-limited' ? (
    <Alert text={t('account.throttled')} />
  ) : (
    <Problem code={code} />
  );
}
