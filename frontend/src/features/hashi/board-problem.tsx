import {
  boardFaults,
  maxImportedSide,
  type BoardFault,
} from '@reverse-hangman/shared/games/hashi/terms';
import type { Fault, ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert, Problem } from '../../ui/notices';

/** The faults whose `detail` says where to look. */
const placed: BoardFault[] = ['cut-off', 'too-many-cells', 'bad-cell', 'island-count'];

interface BoardProblemProps {
  code: ProblemCode;
  reason?: Fault;
  /** In English, so it is for readers of English alone. */
  detail?: string;
}

/** Why a board was not taken, by this browser or by the server. */
export function BoardProblem({ code, reason, detail }: BoardProblemProps): ReactNode {
  const { t, i18n } = useTranslation();
  const fault = boardFaults.find((one) => one === reason);
  if (!fault) return <Problem code={code} />;
  return (
    <Alert text={t(`hashi.faults.${fault}`, { most: maxImportedSide })}>
      {i18n.language === 'en' && placed.includes(fault) && detail}
    </Alert>
  );
}
