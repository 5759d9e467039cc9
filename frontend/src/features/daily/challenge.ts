import type { DailyChallenge } from '@reverse-hangman/shared/contracts/daily';
import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';

/** Which of the daily challenges. A game without words has the same one in every language. */
export interface Daily {
  kind: DailyKind;
  language: Language;
}

export const dailyPath = (kind: DailyKind): string =>
  kind === 'reverse-hangman' ? '/daily' : `/daily?kind=${kind}`;

/** Options for a text about the daily word, which pick another game's form of it: `_hashi`. */
export const wordingOf = (
  kind: DailyKind,
): { context: Exclude<DailyKind, 'reverse-hangman'> | undefined } => ({
  context: kind === 'reverse-hangman' ? undefined : kind,
});

export const challengeKey = ['challenge'];
const refreshMs = 60_000;

function challengeOf(kind: DailyKind, challenges: DailyChallenge[]): DailyChallenge {
  const challenge = challenges.find((one) => one.kind === kind);
  if (!challenge) throw new ProblemError('not-found', 'There is no challenge today.');
  return challenge;
}

/** Today's challenge. The server says which day that is, and a visitor needs no token to ask. */
export function useChallenge({ kind, language }: Daily): UseQueryResult<DailyChallenge> {
  const { call } = useConnection();
  const query = { dictionary: language === 'en' ? undefined : language };
  return useQuery({
    queryKey: [...challengeKey, language],
    queryFn: () => call((api) => api('GET /daily', { query })),
    select: ({ items }) => challengeOf(kind, items),
    refetchInterval: refreshMs,
    gcTime: 0,
  });
}
