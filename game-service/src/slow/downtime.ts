// The running total of the time in which nobody could play. It is a document beside the games, so
// all replicas share it, and a restore gives back the time since its backup was made.
import type { DowntimeMs } from '../engine/slow-clock';
import type { LastOutage } from '../live/uptime';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

interface Ledger extends Versioned {
  totalMs: number;
  /** When the site was last known to run. */
  ranAt: number;
}

export interface Downtime {
  /** The first call begins the count. From then on it is to be asked every few seconds. */
  total: DowntimeMs;
  /** False until the site's first slow game. */
  isCounted(): Promise<boolean>;
}

/** An outage counts from the last note, and so for up to this much more than it lasted. */
const noteEveryMs = 10_000;

/** More than the clocks of two replicas may differ by. */
const futureMs = 15_000;

const id = 'site';

export function trackDowntime(
  documents: Documents,
  lastOutage: LastOutage,
  now: () => number,
): Downtime {
  const ledgers = collectionIn<Ledger>(documents, { name: 'downtime', idOf: () => id });
  let known: Ledger | null = null;
  let noting: Promise<void> | null = null;
  /** While a note cannot be stored, no move can. */
  let isFailing = false;

  /** A clock that was set back makes an outage of less than no time. */
  const wasDownSince = ({ ranAt }: Ledger, awakeSince: number): boolean =>
    awakeSince > ranAt || ranAt > now() + futureMs;

  const isCurrent = (ledger: Ledger, awakeSince: number): boolean =>
    !wasDownSince(ledger, awakeSince) && now() < ledger.ranAt + noteEveryMs;

  /** If another replica comes first, the ledger stays as it was read. */
  async function note(): Promise<void> {
    const stored = await ledgers.load(id);
    const { until } = await lastOutage();
    const ranAt = Math.max(now(), until);
    // A store that has been emptied goes on from the total that new games may have noted.
    const totalMs = known?.totalMs ?? 0;
    const old = stored ?? { format: storedFormat, version: -1, wakeAt: null, totalMs, ranAt };
    known = stored;
    if (stored && isCurrent(stored, until)) return;
    const lostMs = isFailing || wasDownSince(old, until) ? ranAt - old.ranAt : 0;
    const next = { ...old, version: old.version + 1, totalMs: old.totalMs + lostMs, ranAt };
    if (await ledgers.save(next)) known = next;
  }

  async function total(): Promise<number> {
    for (;;) {
      const { until } = await lastOutage();
      if (known && isCurrent(known, until)) return known.totalMs;
      try {
        await (noting ??= note().finally(() => (noting = null)));
        isFailing = false;
      } catch (error) {
        isFailing = true;
        if (!known) throw error;
        // Games can still be read, with clocks that stand still.
        return known.totalMs + now() - known.ranAt;
      }
    }
  }

  return { total, isCounted: async () => known !== null || (await ledgers.load(id)) !== null };
}
