import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import type { TFunction } from 'i18next';
import { usePages, type Pages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { dictionaryIn, dictionaryName } from '../dictionaries/names';
import { useRefreshOnNotice } from './use-refresh';

const limit = limits.pageSize;

/** The open ones that the reader has sent and received. A visitor without a token has none. */
export function useMyInvitations(): Pages<Invitation> {
  const playerId = usePlayer()?.id;
  const queryKey = ['invitations', 'mine', playerId];
  useRefreshOnNotice(queryKey);
  return usePages(
    queryKey,
    async (api, query) =>
      playerId ? api('GET /invitations', { query }) : { items: [], next: null },
    { limit },
  );
}

/** Those that others have left for anybody. */
export function useOpenInvitations(): Pages<Invitation> {
  const playerId = usePlayer()?.id;
  return usePages(
    ['invitations', 'open', playerId],
    async (api, query) => {
      const { items, next } = await api('GET /invitations', { query: { ...query, open: true } });
      return { items: items.filter(({ from }) => from.id !== playerId), next };
    },
    { limit },
  );
}

export const paceText = (t: TFunction, days: number | null): string =>
  days === null ? t('invite.live') : t('invite.perTurn', { count: days });

/** The game, its pace, whether it is rated, and its words unless they are the reader's language. */
export function termsText(t: TFunction, locale: string, invitation: Invitation): string {
  const { kind, days, rated, settings } = invitation;
  const dictionary = dictionaryIn(settings) ?? locale;
  return [
    t(`kinds.${kind}`),
    paceText(t, days),
    ...(rated ? [t('invite.rated')] : []),
    ...(dictionary === locale ? [] : [dictionaryName(t, locale, dictionary)]),
  ].join(' · ');
}

/** The form, filled in for another game on the same terms. */
export function invitePath(
  { kind, days, settings, rated }: Pick<Game, 'kind' | 'days' | 'settings'> & { rated: boolean },
  to: Player | null,
): string {
  const dictionary = dictionaryIn(settings);
  return `/invite?${new URLSearchParams({
    ...(to ? { to: to.id, name: to.name } : { open: '' }),
    kind,
    days: String(days ?? 'live'),
    ...(dictionary && { dictionary }),
    ...(rated && { rated: '' }),
  })}`;
}
