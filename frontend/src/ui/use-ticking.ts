import { useSyncExternalStore } from 'react';

const tickMs = 200;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, tickMs);
  return () => clearInterval(timer);
}

/** A reading that changes with time. The component is drawn again only when it has changed. */
export const useTicking = <Reading>(read: () => Reading): Reading =>
  useSyncExternalStore(subscribe, read);
