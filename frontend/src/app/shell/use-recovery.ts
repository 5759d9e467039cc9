import { waitToRetry } from '@reverse-hangman/shared/client/retry';
import { useEffect, useState } from 'react';

/** `fetching` and `unreachable` end in a reload. Only the player can end a `crash`. */
export type Trouble = 'fetching' | 'unreachable' | 'crash';

/** Code that is missing so soon after a reload will not be brought by another. */
const reloadPauseMs = 20_000;

const failedImports = new Set<unknown>();
addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));

const serverAnswers = (): Promise<boolean> =>
  fetch(document.baseURI, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

function hasJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload' && performance.now() < reloadPauseMs;
}

/**
 * Code goes missing when the network is down, or when an upgrade has renamed its file. A browser
 * remembers a failed import, so only a reload brings it, and that waits until the server answers.
 */
export function useRecovery(error: unknown): Trouble {
  const [trouble, setTrouble] = useState<Trouble>(failedImports.has(error) ? 'fetching' : 'crash');

  useEffect(() => {
    if (!failedImports.has(error)) return undefined;
    const leaving = new AbortController();
    async function recover(failures: number): Promise<void> {
      const answers = await serverAnswers();
      if (leaving.signal.aborted) return;
      if (!answers) {
        setTrouble('unreachable');
        await waitToRetry(failures);
        await recover(failures + 1);
      } else if (failures === 0 && hasJustReloaded()) setTrouble('crash');
      else location.reload();
    }
    void recover(0);
    return () => leaving.abort();
  }, [error]);

  return trouble;
}
