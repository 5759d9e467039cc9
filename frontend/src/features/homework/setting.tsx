import type { NewChallengeInput } from '@reverse-hangman/shared/contracts/challenge';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStart, type Starter } from '../../play/use-start-game';
import { Alert, Problem } from '../../ui/notices';

/** Makes a challenge and goes to its results, where it is handed out. */
export const useSetHomework = (): Starter<NewChallengeInput> =>
  useStart(
    async (api, body: NewChallengeInput, key) =>
      `/c/${(await api('POST /challenges', { body, key })).code}/results`,
  );

/** Why homework was not set. */
export function NotSet({ code }: { code: ProblemCode }): ReactNode {
  const { t } = useTranslation();
  if (code !== 'forbidden') return <Problem code={code} />;
  return <Alert text={t('homework.tooMany', { most: limits.challengesPerMaker })} />;
}
