import type { Logger } from './logger';

export interface Job {
  /** Runs it now, or again as soon as the run under way ends. */
  wake: () => void;
  stop(): Promise<void>;
}

/** Runs work at once and then at intervals or when woken, never twice at a time. A run of failures logs once. */
export function startJob(
  name: string,
  intervalMs: number | null,
  logger: Logger,
  work: (stopping: AbortSignal) => Promise<void>,
): Job {
  const stopping = new AbortController();
  let latest = Promise.resolve();
  let queued = false;
  let failing = false;

  async function run(): Promise<void> {
    queued = false;
    if (stopping.signal.aborted) return;
    try {
      await work(stopping.signal);
      if (failing) logger.info(`${name} works again`);
      failing = false;
    } catch (error) {
      if (!failing) logger.warn({ err: error }, `${name} failed, and will be tried again`);
      failing = true;
    }
  }

  function wake(): void {
    if (queued) return;
    queued = true;
    latest = latest.then(run);
  }

  const timer = intervalMs === null ? undefined : setInterval(wake, intervalMs);
  wake();
  return {
    wake,
    stop() {
      clearInterval(timer);
      stopping.abort();
      return latest;
    },
  };
}
