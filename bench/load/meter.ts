import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena } from './contender';
import { cpuMs, mainThreadMs } from './usage';

/** In milliseconds, since the meter was started. */
export interface Spent {
  elapsed: number;
  server: number;
  mainThread: number;
  store: number;
  clients: number;
}

export function startMeter({ server, storePid }: Arena): () => Spent {
  const read = (): Spent => ({
    elapsed: performance.now(),
    server: cpuMs(server.pid),
    mainThread: mainThreadMs(server.pid),
    store: cpuMs(storePid),
    clients: mainThreadMs(process.pid),
  });
  const before = read();
  return () => {
    const spent = read();
    for (const key of Object.keys(spent) as (keyof Spent)[]) spent[key] -= before[key];
    return spent;
  };
}

/** Waits, for five seconds at most, until the server has done what it had put off. */
export async function untilQuiet(arena: Arena): Promise<void> {
  for (let tries = 0; tries < 16; tries++) {
    const meter = startMeter(arena);
    await sleep(300);
    if (meter().server <= 20) return;
  }
}
