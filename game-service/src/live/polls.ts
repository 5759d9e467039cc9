// Where WebSockets are blocked, a client polls. A poll begins the same watches as a socket would,
// and answers with what they send first. They then stay for a while, so that the poller counts as
// present and misses no reaction. A client's polls may each reach another replica.
import { randomUUID } from 'node:crypto';
import type {
  Poll,
  PollAnswer,
  ServerMessage,
  Subject,
} from '@reverse-hangman/shared/contracts/live';
import { problemFrom } from '@reverse-hangman/shared/node/problem-responses';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { errorMessage, feedOf, presentIdOf, requireMayWatch, type StopWatching } from './feed';
import { countWatch, type SocketParts } from './socket';

export interface Polls {
  poll: (identity: Identity | null, address: string, poll: Poll) => Promise<PollAnswer>;
  close(): Promise<void>;
}

interface Watch {
  watcherId: string;
  /** With the time at which each came. */
  reactions: Map<ServerMessage, number>;
  stop: StopWatching;
  expiry: NodeJS.Timeout;
}

export function createPolls(
  { feeds, kit, throttles }: Pick<SocketParts, 'feeds' | 'kit' | 'throttles'>,
  keptMs: number,
): Polls {
  const watches = new Map<string, Watch>();

  /** Puts the next watch in the place of the one of this name, and stops that. */
  async function replace(name: string, next?: Watch): Promise<void> {
    const earlier = watches.get(name);
    if (next) watches.set(name, next);
    else watches.delete(name);
    clearTimeout(earlier?.expiry);
    try {
      await earlier?.stop();
    } catch (error) {
      kit.logger.error({ err: error }, 'A poll was not cleared up');
    }
  }

  async function watch(
    subject: Subject,
    identity: Identity | null,
    address: string,
  ): Promise<{ first: ServerMessage[]; reactions: Watch['reactions'] }> {
    const [feed, key] = feedOf(subject);
    requireMayWatch(kit.site, feed, identity);
    const presentId = presentIdOf(identity);
    const name = `${presentId ?? identity?.sessionId ?? address} ${feed} ${key}`;
    const earlier = watches.get(name);
    if (!earlier) await countWatch(throttles, feed, address);

    const watcherId = presentId ?? earlier?.watcherId ?? randomUUID();
    const reactions = earlier?.reactions ?? new Map<ServerMessage, number>();
    for (const [reaction, at] of reactions)
      if (at < Date.now() - keptMs) reactions.delete(reaction);

    const first: ServerMessage[] = [];
    let hasBegun = false;
    const stop = await feeds[feed](key, {
      id: watcherId,
      player: identity?.player ?? null,
      address,
      send(message) {
        if (message.type === 'reaction') reactions.set(message, Date.now());
        else if (!hasBegun) first.push(message);
      },
    });
    hasBegun = true;
    const expiry = setTimeout(() => void replace(name), keptMs).unref();
    await replace(name, { watcherId, reactions, stop, expiry });
    return { first: first.splice(0), reactions };
  }

  return {
    async poll(identity, address, { watch: subjects, since, rooms = [] }) {
      const watched = await Promise.all(
        subjects.map((subject) =>
          watch(subject, identity, address).catch((error: unknown) => ({
            first: [errorMessage(problemFrom(error, kit.logger), { subject })],
            reactions: [],
          })),
        ),
      );
      const isKnown = (message: ServerMessage): boolean =>
        message.type === 'room' &&
        rooms.some(
          ({ code, version }) => code === message.room.code && version === message.room.version,
        );
      const now = Date.now();
      const from = since === undefined ? now : Date.parse(since);
      const messages = watched.flatMap(({ first, reactions }) => [
        ...first.filter((message) => !isKnown(message)),
        ...[...reactions].filter(([, at]) => from <= at && at < now).map(([reaction]) => reaction),
      ]);
      return { messages, now: new Date(now).toISOString() };
    },
    async close() {
      await Promise.all([...watches.keys()].map((name) => replace(name)));
    },
  };
}
