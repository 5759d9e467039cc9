// Every party in play has a stored alarm, so that some replica looks at it whatever else has died.
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

interface Alarm extends Versioned {
  code: string;
  roomCode: string;
  wakeAt: number;
}

export interface Alarms {
  /** One that will ring sooner stays. */
  set(code: string, roomCode: string, at: number): Promise<void>;
  /** Calls back with the room's code first, if there is an alarm. */
  clear(code: string, before: (roomCode: string) => Promise<unknown>): Promise<void>;
  due(): Promise<string[]>;
}

export function createAlarms(documents: Documents, now: () => number): Alarms {
  const alarms = collectionIn<Alarm>(documents, { name: 'party', idOf: ({ code }) => code });

  const set: Alarms['set'] = async (code, roomCode, at) => {
    const old = await alarms.load(code);
    if (old && old.wakeAt > now() && old.wakeAt <= at) return;
    const version = (old?.version ?? -1) + 1;
    if (!(await alarms.save({ format: storedFormat, version, code, roomCode, wakeAt: at })))
      await set(code, roomCode, at);
  };

  return {
    set,
    async clear(code, before) {
      const alarm = await alarms.load(code);
      if (!alarm) return;
      await before(alarm.roomCode);
      await alarms.remove(alarm);
    },
    due: () => alarms.due(now()),
  };
}
