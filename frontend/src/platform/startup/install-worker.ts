/** The page's own requests go first. */
const headStartMs = 2000;

/** Over plain HTTP a browser has no service workers, and a private window may refuse them. */
export function installWorker(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  setTimeout(() => {
    if (navigator.onLine)
      navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
  }, headStartMs);
}
