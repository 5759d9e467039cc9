/** When the service last came back from an outage. It is to be asked at least once a second. */
export type AwakeSince = () => Promise<number>;

/** A gap this long means that the process was away, as a laptop is when it sleeps. */
const outageMs = 5000;

/** For a server of one process. */
export function ownUptime(now: () => number): AwakeSince {
  let askedAt = now();
  let awakeSince = askedAt;
  return () => {
    if (now() - askedAt > outageMs) awakeSince = now();
    askedAt = now();
    return Promise.resolve(awakeSince);
  };
}
