import { setImmediate } from 'node:timers/promises';
import type { RoomStore } from '../store/store';

const roomsAtOnce = 25;

/** Goes through all rooms, a few at a time, so that nobody's move waits for it. */
export async function forEachRoom(
  store: RoomStore,
  visit: (code: string) => Promise<void>,
): Promise<void> {
  const codes = await store.codes();
  while (codes.length > 0) {
    await Promise.all(codes.splice(0, roomsAtOnce).map(visit));
    await setImmediate();
  }
}
