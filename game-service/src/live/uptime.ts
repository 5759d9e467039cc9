/** A time in which nobody could play. A clock that was set back makes one that ends before it began. */
export interface Outage {
  /** Null if nothing tells when the service last ran. */
  from: number | null;
  until: number;
}

/** It is to be asked at least once a second. */
export type LastOutage = () => Promise<Outage>;

/** When the service last came back from an outage. It is to be asked at least once a second. */
export type AwakeSince = () => Promise<number>;

/** A gap this long means that the process was away, as a laptop is when it sleeps. */
const outageMs = 5000;

/** For a server of one process. `ranAt` is when the one before it last did. */
export function ownOutages(now: () => number, ranAt: number | null = null): LastOutage {
  let askedAt = now();
  let last: Outage = { from: ranAt, until: askedAt };
  return () => {
    const time = now();
    if (Math.abs(time - askedAt) > outageMs) last = { from: askedAt, until: time };
    askedAt = time;
    return Promise.resolve(last);
  };
}

export const endOf =
  (lastOutage: LastOutage): AwakeSince =>
  async () =>
    (await lastOutage()).until;
