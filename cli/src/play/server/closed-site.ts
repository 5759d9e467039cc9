import { doorFaults } from '@reverse-hangman/shared/access';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Translate } from '../texts';

const barriers = [...doorFaults, 'code-needed', 'wrong-code'] as const;
export type Barrier = (typeof barriers)[number];

/** Why a server has turned a guest away. Undefined for other errors. */
export const barrierIn = (error: unknown): Barrier | undefined =>
  barriers.find((one) => error instanceof ProblemError && error.reason === one);

/** With how to come as an account. */
export const barrierText = (barrier: Barrier, t: Translate): string =>
  `${t(`terminal.access.${barrier}`)} ${t('terminal.access.account')}`;
