// The notice for everybody. It is a document, so it outlives a restart. Each replica answers from
// its own copy, so that a crowd of open pages costs the store nothing.
import type { NewSiteNotice, SiteNotice } from '@reverse-hangman/shared/contracts/site';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

interface Board extends Versioned {
  notice: SiteNotice | null;
}

export interface NoticeBoard {
  /** Fetches what another replica may have posted. */
  refresh: () => Promise<void>;
  current: () => SiteNotice | null;
  post: (wanted: NewSiteNotice) => Promise<SiteNotice>;
  /** Gives the one that was shown. */
  withdraw: () => Promise<SiteNotice | null>;
}

const id = 'site';
const minuteMs = 60_000;

export function keepNotice(documents: Documents, now: () => number): NoticeBoard {
  const boards = collectionIn<Board>(documents, { name: 'announcement', idOf: () => id });
  let known: Board | null = null;

  const shownOn = (board: Board | null): SiteNotice | null =>
    board?.notice && Date.parse(board.notice.until) > now() ? board.notice : null;

  async function change<Next extends SiteNotice | null>(
    decide: (shown: SiteNotice | null) => Next,
  ): Promise<{ before: SiteNotice | null; after: Next }> {
    const stored = await boards.load(id);
    const before = shownOn(stored);
    const after = decide(before);
    const version = (stored?.version ?? -1) + 1;
    const next = { format: storedFormat, version, wakeAt: null, notice: after };
    if (!(await boards.save(next))) return change(decide);
    known = next;
    return { before, after };
  }

  return {
    async refresh() {
      const before = known;
      const stored = await boards.load(id);
      if (known === before) known = stored;
    },
    current: () => shownOn(known),
    async post({ text, minutes }) {
      const until = now() + minutes * minuteMs;
      // The same again within a minute is a repeat, and must not come back to those who dismissed it.
      const isRepeat = (shown: SiteNotice): boolean =>
        shown.text === text && Math.abs(until - Date.parse(shown.until)) < minuteMs;
      const { after } = await change((shown) =>
        shown && isRepeat(shown) ? shown : { text, until: new Date(until).toISOString() },
      );
      return after;
    },
    withdraw: async () => (await change(() => null)).before,
  };
}
