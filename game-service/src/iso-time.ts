const minuteMs = 60_000;

/** The times in a message fall into few minutes: now, a deadline, and the game's start. */
const minutes = new Map<number, string>();
const minutesKept = 1000;

/** What `toISOString` gives, in a tenth of the time. */
export function isoTime(time: number): string {
  const ms = Math.floor(time) % minuteMs;
  const minute = Math.floor(time / minuteMs);
  let head = minutes.get(minute);
  if (head === undefined) {
    if (minutes.size >= minutesKept) minutes.clear();
    head = new Date(time).toISOString().slice(0, -'00.000Z'.length);
    minutes.set(minute, head);
  }
  const digits = String(100_000 + ms);
  return `${head}${digits.slice(1, 3)}.${digits.slice(3)}Z`;
}
