import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { useState, useSyncExternalStore } from 'react';
import { useConnection, usePlayer } from '../api/use-connection';
import { useWatch } from './use-live';

interface Notices {
  /** The newest first. */
  notices: Notice[];
  /** Takes it away at once here, and then on the player's other devices. */
  dismiss: (notice: Pick<Notice, 'id'>) => void;
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The server keeps notices, so a tab that is out of sight needs no socket for them. */
export function useNotices(): Notices {
  const { call } = useConnection();
  const playerId = usePlayer()?.id;
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [inbox, setInbox] = useState<{ playerId?: string; items: Notice[] }>({ items: [] });

  useWatch(playerId && !isHidden ? { me: true } : null, (message) => {
    if (message.type === 'notices') setInbox({ playerId, items: message.items });
  });

  return {
    notices: inbox.playerId === playerId ? inbox.items : [],
    dismiss({ id }) {
      setInbox({ ...inbox, items: inbox.items.filter((notice) => notice.id !== id) });
      // Should this fail, the notice comes back, and can be dismissed again.
      call((api) => api('DELETE /notices/:id', { id })).catch(() => undefined);
    },
  };
}
