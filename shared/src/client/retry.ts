import { ProblemError, type ProblemCode } from '../problems';

export const codeOf = (error: unknown): ProblemCode =>
  error instanceof ProblemError ? error.code : 'internal-error';

/** Whether the same call can be expected to work a little later. */
export const isPassing = (code: ProblemCode): boolean =>
  code === 'service-unavailable' || code === 'rate-limited';

export const retryDelay = (failures: number, mostMs = 3000): number =>
  Math.min(400 * 2 ** failures, mostMs);

/** In a browser it ends early when the network comes back, since a clock may be running. */
export const waitToRetry = (failures: number): Promise<void> =>
  new Promise((resolve) => {
    const browser = globalThis as Partial<EventTarget>;
    const timer = setTimeout(wake, retryDelay(failures));
    browser.addEventListener?.('online', wake);

    function wake(): void {
      clearTimeout(timer);
      browser.removeEventListener?.('online', wake);
      resolve();
    }
  });

/** An idempotency key. A page served over plain HTTP has no `crypto.randomUUID`. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

interface Retrying {
  /** Asked before each repeat. */
  isWanted: () => boolean;
  /** Hears why it will be sent again. */
  onDelay?: (code: ProblemCode) => void;
}

/** What got no answer may have arrived, so it is repeated under the same key. */
export async function untilAnswered<Answer>(
  send: (key: string) => Promise<Answer>,
  { isWanted, onDelay }: Retrying,
): Promise<Answer> {
  const key = newKey();
  for (let failures = 0; ; failures++) {
    try {
      return await send(key);
    } catch (error) {
      if (!isPassing(codeOf(error)) || !isWanted()) throw error;
      onDelay?.(codeOf(error));
      await waitToRetry(failures);
      if (!isWanted()) throw error;
    }
  }
}
