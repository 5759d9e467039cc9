import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Alert } from '../../ui/notices';

/** The game in which others wait for the caller. It was played lately, so it is on the first page. */
export async function findOnlineGame(api: Api): Promise<Game | null> {
  const { items } = await api('GET /games');
  return items.find(({ opponent }) => opponent === 'online') ?? null;
}

export function useOnlineGame(enabled: boolean): Game | null {
  const { call } = useConnection();
  const queryFn = (): Promise<Game | null> => call(findOnlineGame);
  return useQuery({ queryKey: ['online-game'], queryFn, enabled, gcTime: 0 }).data ?? null;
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
