import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { limits } from '@reverse-hangman/shared/limits';
import { createContext, use, useState, useSyncExternalStore } from 'react';
import { useConnection, usePlayer } from '../api/use-connection';
import { useWatch } from './use-live';

interface Notices {
  /** The newest first. */
  notices: Notice[];
  /** False until the server has told them. A visitor without a token has none. */
  isKnown: boolean;
  /** The last that came while the player was looking, unlike those that were waiting already. */
  arrival: Notice | undefined;
  /** These two act at once here, and then on the player's other devices. */
  dismiss: (notice: Pick<Notice, 'id'>) => void;
  markRead: (notices: Notice[]) => void;
}

interface Heard {
  playerId?: string;
  items: Notice[];
  /** The id of the arrival. */
  arrived?: string;
  /** Whether the watch that told them still goes on. */
  isCurrent?: boolean;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** An id comes again for a new occasion. */
export const occasionOf = ({ id, at }: Notice): string => `${id} ${at}`;

function afterNews(before: Heard, playerId: string | undefined, items: Notice[]): Heard {
  if (!before.isCurrent || before.playerId !== playerId)
    return { playerId, items, isCurrent: true };
  const newest = before.items[0]?.at ?? '';
  const known = new Set(before.items.map(occasionOf));
  const arrival = items.find((one) => one.at >= newest && !known.has(occasionOf(one)));
  return { ...before, items, arrived: arrival?.id ?? before.arrived };
}

/**
 * The one watch of the player's notices, for `NoticesContext`. The server keeps them, so a tab
 * that is out of sight needs no socket, and without one its player gets pushes.
 */
export function useNoticeWatch(): Notices {
  const { call } = useConnection();
  const playerId = usePlayer()?.id;
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [heard, setHeard] = useState<Heard>({ items: [] });
  if (isHidden && heard.isCurrent) setHeard({ ...heard, isCurrent: false });

  useWatch(playerId && !isHidden ? { me: true } : null, (message) => {
    if (message.type === 'notices')
      setHeard((before) => afterNews(before, playerId, message.items));
  });

  const edit = (change: (items: Notice[]) => Notice[]): void =>
    setHeard((before) => ({ ...before, items: change(before.items) }));
  const isKnown = heard.playerId === playerId;
  const notices = isKnown ? heard.items : [];

  // Should a call fail, the next news brings the notice back as it was.
  return {
    notices,
    isKnown: isKnown || !playerId,
    arrival: notices.find(({ id }) => id === heard.arrived),
    dismiss({ id }) {
      edit((items) => items.filter((notice) => notice.id !== id));
      call((api) => api('DELETE /notices/:id', { id })).catch(() => undefined);
    },
    markRead(seen) {
      const ids = seen.map(({ id }) => id);
      edit((items) => items.map((one) => (ids.includes(one.id) ? { ...one, read: true } : one)));
      const body = { ids: ids.length > limits.pageSize ? undefined : ids, until: seen[0]?.at };
      call((api) => api('POST /notices/read', { body })).catch(() => undefined);
    },
  };
}

export const NoticesContext = createContext<Notices | null>(null);

export function useNotices(): Notices {
  const notices = use(NoticesContext);
  if (!notices) throw new Error('There is no NoticesContext above this component.');
  return notices;
}
