import type { ChallengeOutline } from '@reverse-hangman/shared/contracts/challenge';
import { usePages, type Pages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';

/** Those that the reader made or played, the newest first. A visitor without a token has none. */
export function useMyChallenges(): Pages<ChallengeOutline & { id: string }> {
  const playerId = usePlayer()?.id;
  return usePages(['my-challenges', playerId], async (api, query) => {
    if (!playerId) return { items: [], next: null };
    const { items, next } = await api('GET /challenges', { query });
    return { items: items.map((item) => ({ ...item, id: item.code })), next };
  });
}

/** Whether the reader has begun it, and has words left to play. */
export const isUnderWay = (one: ChallengeOutline): boolean =>
  one.role === 'player' && one.status === 'open' && !one.isParty && one.played < one.wordCount;
