/** Why the server closed a socket. */
export const closeCodes = {
  /** It is shutting down: reconnect. */
  goingAway: 1001,
  /** A flood of messages, or no hello in time. */
  misuse: 1008,
  /** The token is not valid, or no longer: reconnecting with it will not help. */
  unauthenticated: 4401,
} as const;
