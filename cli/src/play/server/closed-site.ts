import { doorFaults } from '@reverse-hangman/shared/access';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Translate } from '../texts';

const barriers = [...doorFaults, 'code-needed', 'wrong-code'];

/** Why a server has turned a guest away, and how to come as an account. Undefined for other errors. */
export function closedSiteText(
  error: unknown,
  { url }: { url: string },
  t: Translate,
): string | undefined {
  const barrier = barriers.find((one) => error instanceof ProblemError && error.reason === one);
  return barrier && `${t(`terminal.access.${barrier}`)} ${t('terminal.access.account', { url })}`;
}
