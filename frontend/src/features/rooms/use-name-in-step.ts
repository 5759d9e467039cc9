import { useEffect } from 'react';
import { usePlayer } from '../../platform/api/use-connection';
import type { Member } from './room';
import { useRoomAction } from './use-room';

/** A room learns a member's new name, be it a guest's or an account's, when they join again. */
export function useNameInStep(code: string, you: Member): void {
  const { mutate } = useRoomAction();
  const name = usePlayer()?.name;
  const isStale = name !== undefined && name !== you.name;
  useEffect(() => {
    if (isStale) mutate((api) => api('POST /rooms/:code/players', { code }));
  }, [isStale, name, code, mutate]);
}
