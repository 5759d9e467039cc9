import type { Api } from '@reverse-hangman/shared/client/api';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import { dictionaryIn } from '../settings';
import { commonestFirst } from './habits';
import type { Eyes } from './use-stats';

const recentGames = 50;

/** The dictionaries of a player's recent games, the most played first. */
export function usePlayedDictionaries(
  kind: WordGame,
  player: string,
  eyes: Eyes,
): UseQueryResult<string[]> {
  const { call, anonymous } = useConnection();

  async function ask(api: Api): Promise<string[]> {
    const { items } = await api('GET /history', { query: { kind, player, limit: recentGames } });
    const ids = items.flatMap(({ settings }) => dictionaryIn(settings) ?? []);
    return commonestFirst(ids.filter((id) => id !== hiddenListId));
  }

  return useQuery({
    queryKey: ['played-dictionaries', kind, player, eyes],
    queryFn: () => (eyes === 'own' ? call(ask) : ask(anonymous)),
  });
}
