import { createApi } from '@reverse-hangman/shared/client/api';
import { createLive, type Live } from '@reverse-hangman/shared/client/live';
import { keyOf } from '@reverse-hangman/shared/client/watches';
import type { ServerMessage, Subject } from '@reverse-hangman/shared/contracts/live';
import { useEffect, useEffectEvent } from 'react';
import type { Connection } from '../api/connection';
import { useConnection } from '../api/use-connection';

const lives = new WeakMap<Connection, Live>();

function liveOf(connection: Connection): Live {
  const known = connection.device ?? lives.get(connection);
  if (known) return known;

  const { baseUrl, session, drop } = connection;
  const token = (): string | undefined => session.get()?.token;
  const api = createApi({ baseUrl, token });
  const live = createLive({ baseUrl, api, token, WebSocket, onRefused: drop });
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
