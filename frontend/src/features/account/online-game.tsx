import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { isLiveOnline } from '../../play/seats';
import { Alert } from '../../ui/notices';

async function onlineGames(api: Api): Promise<Game[]> {
  const { items } = await api('GET /games', { query: { limit: limits.pageSize } });
  return items.filter(({ opponent }) => opponent === 'online');
}

/** The live game in which others wait for the caller. A slow one keeps until they are back. */
export const findOnlineGame = async (api: Api): Promise<Game | null> =>
  (await onlineGames(api)).find(isLiveOnline) ?? null;

/** For a step after which the player is not back: their live game, or else a slow one. */
export function useOnlineGame(enabled: boolean): Game | null {
  const { call } = useConnection();
  const queryFn = (): Promise<Game[]> => call(onlineGames);
  const { data = [] } = useQuery({ queryKey: ['online-game'], queryFn, enabled, gcTime: 0 });
  return data.find(isLiveOnline) ?? data[0] ?? null;
}

export function OnlineGameAlert({ game, text }: { game: Game | null; text: string }): ReactNode {
  const { t } = useTranslation();
  if (!game) return null;
  return (
    <Alert text={t(game.ranked ? 'account.online.ranked' : 'account.online.unrated')}>
      {text} <Link to={`/games/${game.id}`}>{t('account.online.back')}</Link>
    </Alert>
  );
}
