import { retryDelay } from './problems';

/** Ends early when the network comes back, since a clock may be running. */
export const waitToRetry = (failures: number): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, retryDelay(failures));
    addEventListener('online', wake);

    function wake(): void {
      clearTimeout(timer);
      removeEventListener('online', wake);
      resolve();
    }
  });
