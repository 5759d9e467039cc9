import type { Cluster, Redis } from 'ioredis';
import type { Command } from 'ioredis';
import { ProblemError } from '../problems';
import type { Logger } from './logger';

import { errorCode, StartupError } from './startup-error';

/** The replies that speak of the server's condition, and not of the command. */
const cannotServe =
  /^(LOADING|READONLY|OOM|MISCONF|BUSY|MASTERDOWN|CLUSTERDOWN|TRYAGAIN|NOREPLICAS|NOAUTH)\b/;

/** A Redis that is full still answers reads, so one answer does not end an outage. */
const calmMs = 2000;

export const isReply = (error: Error): boolean => error.name === 'ReplyError';

/** Within a script, Redis has other words for it. */
export const lacksRight = (error: Error): boolean => /\bNOPERM\b|ACL failure/.test(error.message);

/** Safe to log: an error itself carries its command, which may hold a password or a secret word. */
export const reasonOf = (error: Error): string =>
  isReply(error) ? error.message.replace(/ .*/s, '') : (errorCode(error) ?? error.message);

export const storageAway = (error: Error): ProblemError =>
  new ProblemError(
    'service-unavailable',
    'The server cannot reach its storage just now. Try again in a moment.',
    { cause: new Error(`Redis: ${reasonOf(error)}`) },
  );

/** Makes every command fail with `service-unavailable` in an outage, which is logged once. */
export function reportOutages(redis: Redis | Cluster, logger: Logger): void {
  let failedAt: number | null = null;

  function noteFailure(error: Error): void {
    if (failedAt === null) logger.warn({ reason: reasonOf(error) }, 'Redis is unavailable');
    failedAt = Date.now();
  }

  function answered(reply: unknown): unknown {
    if (failedAt !== null && Date.now() - failedAt > calmMs) {
      failedAt = null;
      logger.info('Redis is available again');
    }
    return reply;
  }

  function failed(error: Error): never {
    if (error instanceof ProblemError) throw error;
    if (lacksRight(error))
      throw new StartupError(`The user in REDIS_URL lacks a right (${error.message}).`);
    if (isReply(error) && !cannotServe.test(error.message)) throw new Error(error.message);
    if (redis.status !== 'end') noteFailure(error);
    throw storageAway(error);
  }

  const send = redis.sendCommand.bind(redis) as (...call: unknown[]) => Promise<unknown>;
  redis.sendCommand = (command: Command, ...route: unknown[]): Promise<unknown> => {
    const reply = send(command, ...route).then(answered, failed);
    // The client sends commands of its own, and does not always look at this promise.
    reply.catch(() => null);
    return reply;
  };
  redis.on('error', noteFailure);
}
