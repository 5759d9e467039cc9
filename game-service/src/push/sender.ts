// `web-push` encrypts and signs. The request is made here, since the library's own has no deadline
// for the whole of an answer, and reads one of any size.
import { createHash } from 'node:crypto';
import type { PushMessage } from '@reverse-hangman/shared/contracts/push';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { isUrgent } from '@reverse-hangman/shared/notice-wording';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { OutgoingPush, Pusher, PushOutcome } from '../notices/push-delivery';
import { allowedAddress } from './addresses';
import type { Subscriptions } from './subscriptions';

interface SenderParts {
  subscriptions: Subscriptions;
  keys: () => Promise<VapidKeys>;
  write: (outgoing: OutgoingPush, language: string) => Promise<PushMessage>;
  namedHosts: string[];
  /** Whom a push service may turn to about this site. */
  subject: string;
  timeoutMs: number;
  now: () => number;
  logger: Logger;
}

/** For each push service, so that one which hangs ties up few sockets, and none of another's. */
const requestsAtOnce = 100;

/** The longest that the services keep a push. */
const mostSeconds = 28 * 86_400;

/** A service replaces a waiting push of the same topic. It is not encrypted, so it names nothing. */
const topicOf = ({ subscriptionId, notice }: OutgoingPush): string =>
  createHash('sha256').update(`${subscriptionId} ${notice.id}`).digest('base64url').slice(0, 32);

const isPassing = (status: number): boolean => status === 408 || status === 429 || status >= 500;

export function createSender(parts: SenderParts): Pick<Pusher, 'push'> & { abort(): void } {
  const { subscriptions, now, logger } = parts;
  const underWay = new Map<string, Set<AbortController>>();
  let isAborted = false;

  /** The answer's status, if one came in time. */
  async function post(
    url: URL,
    request: RequestInit,
    lane: Set<AbortController>,
  ): Promise<number | null> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), parts.timeoutMs);
    lane.add(attempt);
    try {
      const answer = await fetch(url, { ...request, redirect: 'manual', signal: attempt.signal });
      await answer.body?.cancel();
      return answer.status;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
      lane.delete(attempt);
    }
  }

  async function push(outgoing: OutgoingPush): Promise<PushOutcome> {
    const { playerId, subscriptionId, notice, expiresAt } = outgoing;
    const subscription = await subscriptions.find(playerId, subscriptionId);
    // The host may have struck out its service since it was made.
    const address = subscription && allowedAddress(subscription.endpoint, parts.namedHosts);
    if (!address) return 'settled';

    const { url, service } = address;
    const message = await parts.write(outgoing, subscription.language);
    const vapidDetails = { subject: parts.subject, ...(await parts.keys()) };
    const lane = underWay.get(service) ?? new Set();
    underWay.set(service, lane);
    if (isAborted || lane.size >= requestsAtOnce) return 'busy';

    const { method, headers, body } = generateRequestDetails(
      subscription,
      JSON.stringify(message),
      {
        vapidDetails,
        TTL: Math.min(Math.max(Math.ceil((expiresAt - now()) / 1000), 0), mostSeconds),
        urgency: isUrgent(notice) || notice.type === 'time-low' ? 'high' : 'normal',
        topic: topicOf(outgoing),
      },
    );
    const status = await post(url, { method, headers, body }, lane);

    // The rest of the address is a secret of its browser, and stays out of the log.
    if (status === 404 || status === 410) await subscriptions.remove(playerId, subscriptionId);
    else if (status === null || status >= 300) logger.warn({ service, status }, 'A push failed');
    return status === null || isPassing(status) ? 'failed' : 'settled';
  }

  return {
    push,
    abort() {
      isAborted = true;
      for (const lane of underWay.values()) for (const attempt of lane) attempt.abort();
    },
  };
}
