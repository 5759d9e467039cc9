import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { nullOn } from '@reverse-hangman/shared/problems';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { callBack } from '../../platform/live/call-back';
import { useLive, useWatch } from '../../platform/live/use-live';
import { newsBetween } from './news';
import type { RoomRequest } from './room';

const cues = { arrived: 'good', begun: 'turn', rematch: 'good', host: 'move' } as const;

/** Calls a member back to the tab when something happens in their room. */
function useNews(room: Room | null | undefined): void {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const known = useRef(room);

  const tell = useEffectEvent((before: Room, after: Room) => {
    const news = newsBetween(before, after, playerId);
    if (!news) return;
    const name = news.what === 'arrived' ? isolate(news.name) : undefined;
    callBack(t(`news.${news.what}`, { name }), cues[news.what]);
  });
  useEffect(() => {
    if (room && known.current?.code === room.code) tell(known.current, room);
    known.current = room;
  }, [room]);
}

const roomKey = (code: string | null): QueryKey => ['room', code];

/**
 * Watches a room, which for a member also means being present in it and hearing its news. The data
 * is null if there is no such room. `fetching` asks over HTTP as well, for a page that has nothing
 * else to show.
 */
export function useRoom(
  code: string | null,
  { fetching = true } = {},
): UseQueryResult<Room | null> {
  const { call } = useConnection();
  const { learn } = useLive();
  const queries = useQueryClient();
  const queryKey = roomKey(code);

  useWatch(code === null ? null : { roomCode: code }, (message) => {
    if (message.type === 'error' && message.code !== 'not-found') return;
    queries.setQueryData(queryKey, message.type === 'room' ? message.room : null);
  });

  const query = useQuery({
    queryKey,
    queryFn: () =>
      call((api) => api('GET /rooms/:code', { code: code ?? '' })).then(learn, nullOn('not-found')),
    enabled: fetching && code !== null,
    gcTime: 0,
  });
  useNews(query.data);
  return query;
}

export type RoomAction = UseMutationResult<Room, Error, RoomRequest>;

/** Does something to a room, and shows the room that comes back. */
export function useRoomAction(): RoomAction {
  const { call } = useConnection();
  const { learn } = useLive();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (request: RoomRequest) => call(request),
    onSuccess: (room) => void queries.setQueryData(roomKey(room.code), learn(room)),
    // A list that has just gone would explain it.
    onError: () => void queries.invalidateQueries({ queryKey: ['dictionary'] }),
  });
}

/** Also if the answer was lost: the room then shows it, or refuses the second try. */
export const hasLeft = ({ isSuccess, error }: RoomAction, isMember: boolean): boolean =>
  isSuccess || (error !== null && (!isMember || codeOf(error) === 'not-found'));
