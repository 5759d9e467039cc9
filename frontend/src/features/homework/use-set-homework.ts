import type { NewChallengeInput } from '@reverse-hangman/shared/contracts/challenge';
import { useStart, type Starter } from '../../play/use-start-game';

/** Makes a challenge and goes to its results, where it is handed out. */
export const useSetHomework = (): Starter<NewChallengeInput> =>
  useStart(
    async (api, body: NewChallengeInput, key) =>
      `/c/${(await api('POST /challenges', { body, key })).code}/results`,
  );
