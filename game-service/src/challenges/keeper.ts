// Makes each change to a challenge in turn: edits, stores, and then publishes.
import type { Channel } from '../live/hub';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { noSuchChallenge, type StoredChallenge } from './challenge';
import type { HistoryNews } from './history-news';
import { isParty } from './pace';

/** What has changed under a code. Listeners read it afresh, so no word travels this way. */
export type News = 'challenge' | 'table';

/** It is made again if another replica comes first. Giving back the same object stores nothing. */
type Edit = (challenge: StoredChallenge) => StoredChallenge | Promise<StoredChallenge>;

export interface ChallengeKeeper {
  /** Null if there is none, or it has been deleted. */
  load(code: string): Promise<StoredChallenge | null>;
  /** Gives the challenge that has the code: the one that was there, if it is taken. */
  open(challenge: StoredChallenge): Promise<StoredChallenge>;
  /** Throws `not-found`. */
  change(code: string, edit: Edit): Promise<StoredChallenge>;
  listen: Channel<News>['subscribe'];
}

function withWakeTime(challenge: StoredChallenge): StoredChallenge {
  const { status, closesAt, task, rehearseAt } = challenge;
  const closing = status === 'open' && !isParty(challenge) ? closesAt : Infinity;
  const first = Math.min(closing, task?.at ?? Infinity, rehearseAt ?? Infinity);
  return { ...challenge, wakeAt: first === Infinity ? null : first };
}

export function createKeeper(
  challenges: Collection<StoredChallenge>,
  news: Channel<News>,
  history: Pick<HistoryNews, 'around'>,
): ChallengeKeeper {
  const inOrder = oneAtATime();

  async function load(code: string): Promise<StoredChallenge | null> {
    const challenge = await challenges.load(code);
    return challenge?.deleted ? null : challenge;
  }

  async function update(code: string, edit: Edit): Promise<StoredChallenge> {
    const stored = await load(code);
    if (!stored) throw noSuchChallenge();
    const edited = await edit(stored);
    if (edited === stored) return stored;
    const next = withWakeTime({ ...edited, version: stored.version + 1 });
    const save = (): Promise<boolean> => challenges.save(next);
    const isNews = next.status !== stored.status || next.takenDown !== stored.takenDown;
    const isSaved = await (isNews ? history.around(code, save) : save());
    if (!isSaved) return update(code, edit);
    news.publish(code, 'challenge');
    return next;
  }

  return {
    load,
    async open(challenge) {
      const first = withWakeTime(challenge);
      const stored = (await challenges.save(first)) ? first : await load(first.code);
      if (!stored) throw noSuchChallenge();
      return stored;
    },
    change: (code, edit) => inOrder(code, () => update(code, edit)),
    listen: (code, listener) => news.subscribe(code, listener),
  };
}
