/** An idempotency key. A page served over plain HTTP has no `crypto.randomUUID`. */
export const newMoveKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
