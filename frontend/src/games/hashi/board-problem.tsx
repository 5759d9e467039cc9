import type { Finding } from '@reverse-hangman/shared/games/hashi/notation/fault';
import { boardFaults, maxImportedSide } from '@reverse-hangman/shared/games/hashi/terms';
import type { Fault, ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert, Problem } from '../../ui/notices';

interface BoardProblemProps {
  code: ProblemCode;
  reason?: Fault;
  finding?: Finding;
}

/** Why a board was not taken, by this browser or by the server. */
export function BoardProblem({ code, reason, finding }: BoardProblemProps): ReactNode {
  const { t } = useTranslation();
  const fault = boardFaults.find((one) => one === reason);
  if (!fault) return <Problem code={code} />;
  return (
    <Alert text={t(`hashi.faults.${fault}`, { most: maxImportedSide })}>
      {finding && t(`hashi.findings.${finding.about}`, { replace: finding })}
    </Alert>
  );
}
