import type { ServerMessage, Subject } from '@reverse-hangman/shared/contracts/live';
import { useEffect, useEffectEvent } from 'react';
import type { Connection } from '../api/connection';
import { useConnection } from '../api/use-connection';
import { createLive, type Live } from './live';
import { keyOf } from './subjects';

// Kept beside the connection rather than in it, so that only pages that watch fetch this code.
const lives = new WeakMap<Connection, Live>();

function liveOf(connection: Connection): Live {
  const known = lives.get(connection);
  if (known) return known;

  const { baseUrl, session, drop } = connection;
  const live = createLive({
    connect: () => new WebSocket(`${baseUrl.replace(/^http/, 'ws')}/live`),
    token: () => session.get()?.token,
    onRefused: drop,
  });
  session.subscribe(live.check);
  addEventListener('online', live.check);
  addEventListener('offline', live.check);
  document.addEventListener('visibilitychange', live.check);
  lives.set(connection, live);
  return live;
}

export const useLive = (): Live => liveOf(useConnection());

/** Watches a subject for as long as the component is there. Null watches nothing. */
export function useWatch(subject: Subject | null, hear: (message: ServerMessage) => void): void {
  const live = useLive();
  const onMessage = useEffectEvent(hear);
  const start = useEffectEvent(() =>
    subject ? live.watch(subject, (message) => onMessage(message)) : undefined,
  );
  const key = subject && keyOf(subject);
  useEffect(() => start(), [key]);
}
