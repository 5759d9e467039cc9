import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Router } from 'express';
import { Registry } from 'prom-client';
import { countersInMemory, type Counters } from './counters';
import { createLogger, type Logger } from './logger';
import { limitByAddress, noLimit, type RateLimiter } from './rate-limit';
import { connectRedis, type Redis } from './redis';
import type { ServerSettings } from './settings';
import { createTokens, type Tokens } from './tokens';

/** What a service is handed when it starts. */
export interface Kit {
  logger: Logger;
  tokens: Tokens;
  /** Bytes that only a holder of the host's secret can work out, always the same for a label. */
  derive: (label: string) => Buffer;
  rateLimit: RateLimiter;
  /** False when the host has turned rate limits off. */
  rateLimited: boolean;
  counters: Counters;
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
  /** Fails while the service cannot do its work. */
  checkReady?: () => Promise<void>;
  close?: () => Promise<void>;
}

export async function createKit(settings: ServerSettings, secret: string): Promise<Kit> {
  const logger = createLogger(settings.LOG_LEVEL);
  return {
    logger,
    tokens: createTokens(secret),
    derive: (label) => createHmac('sha256', secret).update(`derive ${label}`).digest(),
    rateLimit: settings.RATE_LIMIT === 'on' ? limitByAddress : noLimit,
    rateLimited: settings.RATE_LIMIT === 'on',
    counters: countersInMemory(),
    redis: settings.REDIS_URL ? await connectRedis(settings.REDIS_URL, logger) : null,
    metrics: new Registry(),
  };
}
