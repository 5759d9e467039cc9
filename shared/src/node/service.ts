import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { RequestHandler, Router } from 'express';
import type { DestinationStream } from 'pino';
import type { Registry } from 'prom-client';
import type { Access } from '../access';
import { addressOf } from './callers';
import { countersInMemory, countersOnRedis, type Counters } from './counters';
import { createLogger, type Logger } from './logger';
import { processMetrics } from './metrics';
import { passwordCost } from './passwords';
import type { Checks } from './readiness';
import { connectRedis, type Redis } from './redis';
import { requireDurable } from './redis-durability';
import type { ServerSettings } from './settings';
import { createThrottle } from './throttle';
import { createTokens, type Tokens } from './tokens';

/** Makes a guard that lets one address through so many times a minute. Its name is its own. */
type RateLimiter = (name: string, perMinute: number) => RequestHandler;

/** Guards of one name on the same counters share their allowance. */
export function limitByAddress(
  name: string,
  perMinute: number,
  counters: Counters = countersInMemory(),
): RequestHandler {
  const throttle = createThrottle(counters, 'requests', perMinute, 60_000);
  return async (request, _response, next) => {
    await throttle.take(`${name} ${addressOf(request)}`);
    next();
  };
}

export const noLimit: RateLimiter = () => (_request, _response, next) => next();

/** What a service is handed when it starts. */
export interface Kit {
  /** What the host calls the site, and whom they let in. */
  site: Access & { name: string };
  logger: Logger;
  tokens: Tokens;
  /** Bytes that only a holder of the host's secret can work out, always the same for a label. */
  derive: (label: string) => Buffer;
  rateLimit: RateLimiter;
  /** False when the host has turned rate limits off. */
  rateLimited: boolean;
  counters: Counters;
  /** Of a new password's hash. */
  passwordCost: typeof passwordCost;
  /** What the replicas share, if the host has set one. */
  redis: Redis | null;
  /** What `/metrics` shows. */
  metrics: Registry;
}

export interface SocketRoute {
  /** Under `/api/v1`. */
  path: string;
  accept(request: IncomingMessage, stream: Duplex, head: Buffer, clientAddress: string): void;
  close(): Promise<void>;
}

/** What it hands back. It does not listen itself, so one process can host one service or all. */
export interface Service {
  /** Mounted under `/api/v1`. */
  routes: Router;
  /** Mounted under `/internal`, for callers with a service token. */
  internalRoutes?: Router;
  socket?: SocketRoute;
  /** For `/readyz`: its own stores, never a neighbour. The kit's Redis is checked anyway. */
  checks?: Checks;
  /** The same for what it can do without: a failure marks the process as degraded. */
  lesserChecks?: Checks;
  /** What the host has to do next. It is printed after the address. */
  advice?: string[];
  close?: () => Promise<void>;
}

export async function createKit(
  settings: ServerSettings,
  secret: string,
  log?: DestinationStream,
): Promise<Kit> {
  const logger = createLogger(settings.LOG_LEVEL, log);
  const redis = settings.REDIS_URL ? await connectRedis(settings.REDIS_URL, logger) : null;
  if (redis) await requireDurable(redis);
  const counters = redis ? countersOnRedis(redis) : countersInMemory();
  const rateLimited = settings.RATE_LIMIT === 'on';
  return {
    site: {
      name: settings.SITE_NAME,
      signUp: settings.SIGN_UP,
      guests: settings.GUESTS,
      publicData: settings.PUBLIC_DATA === 'on',
    },
    logger,
    tokens: createTokens(secret),
    derive: (label) => createHmac('sha256', secret).update(`derive ${label}`).digest(),
    rateLimit: rateLimited
      ? (name, perMinute) => limitByAddress(name, perMinute, counters)
      : noLimit,
    rateLimited,
    counters,
    passwordCost,
    redis,
    metrics: processMetrics(),
  };
}
