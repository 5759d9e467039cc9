import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/isolate';
import { callBack } from '../../platform/live/call-back';
import { newsBetween } from './news';

const cues = { arrived: 'good', begun: 'turn', rematch: 'good', host: 'move' } as const;

/** Calls a member back to the tab when something happens in their room. */
export function useNews(room: Room | null | undefined): void {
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
