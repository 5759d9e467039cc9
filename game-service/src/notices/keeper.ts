import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';
import { expiryOf, noticesIn, trimmed, type Entry } from './inbox';

interface Inbox extends Versioned {
  playerId: string;
  /** The newest first. */
  items: Entry[];
}

export interface InboxKeeper {
  load(playerId: string): Promise<Entry[]>;
  /** `edit` is called again if another replica was quicker. */
  change(playerId: string, edit: (entries: Entry[]) => Entry[] | Promise<Entry[]>): Promise<void>;
  /** The players in whose inbox a notice has expired or a push is due. */
  due(): Promise<string[]>;
  removeIfEmpty(playerId: string): Promise<void>;
  /** The players who hold a notice from this one. */
  readersOf(senderId: string): Promise<string[]>;
}

/** An empty inbox stays for a while: a change under way could mistake a new one's version for its. */
const emptyKeptMs = 3_600_000;
const inboxesAtOnce = 50;

const sentBy = (senderId: string): string => `from ${senderId}`;

const wakeOf = (entry: Entry): number =>
  Math.min(expiryOf(entry), ...(entry.owed ?? []).map(({ dueAt }) => dueAt));

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** `onNews` is called when what a player is shown has changed. */
export function keepInboxes(
  documents: Documents,
  now: () => number,
  onNews: (playerId: string) => void,
): InboxKeeper {
  const inboxes = collectionIn<Inbox>(documents, {
    name: 'inbox',
    idOf: ({ playerId }) => playerId,
    listsOf: ({ items }) => items.flatMap((item) => ('from' in item ? sentBy(item.from.id) : [])),
  });
  const inOrder = oneAtATime();

  const currentIn = (inbox: Inbox | null): Entry[] =>
    inbox?.items.filter((entry) => expiryOf(entry) > now()) ?? [];

  const change: InboxKeeper['change'] = async (playerId, edit) => {
    const before = await inboxes.load(playerId);
    const old = before?.items ?? [];
    const items = trimmed(await edit(currentIn(before)));
    const wakeAt = items.length > 0 ? Math.min(...items.map(wakeOf)) : now() + emptyKeptMs;
    if (isSame(items, old) && (items.length === 0 || wakeAt === before?.wakeAt)) return;

    const version = before ? before.version + 1 : 0;
    if (!(await inboxes.save({ format: storedFormat, version, wakeAt, playerId, items })))
      await change(playerId, edit);
    else if (!isSame(noticesIn(items), noticesIn(old))) onNews(playerId);
  };

  return {
    load: async (playerId) => currentIn(await inboxes.load(playerId)),
    change: (playerId, edit) => inOrder(playerId, () => change(playerId, edit)),
    due: () => inboxes.due(now()),
    async removeIfEmpty(playerId) {
      const inbox = await inboxes.load(playerId);
      if (inbox?.items.length === 0 && (inbox.wakeAt ?? 0) <= now()) await inboxes.remove(inbox);
    },
    async readersOf(senderId) {
      const ids: string[] = [];
      for (let skip = 0; ; skip += inboxesAtOnce) {
        const some = await inboxes.list(sentBy(senderId), { skip, take: inboxesAtOnce });
        if (some.length === 0) return ids;
        ids.push(...some.map(({ playerId }) => playerId));
      }
    },
  };
}
