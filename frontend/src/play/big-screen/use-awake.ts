import { useEffect } from 'react';

/** Nobody touches a projector's computer for minutes, and it would go dark. */
export function useAwake(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const locks: Promise<WakeLockSentinel | null>[] = [];
    // A browser takes the lock away whenever the tab is hidden.
    const ask = (): void => void locks.push(navigator.wakeLock.request().catch(() => null));
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      for (const lock of locks) void lock.then((held) => held?.release());
    };
  }, []);
}
