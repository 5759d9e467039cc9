import { Router, type Request, type RequestHandler } from 'express';
import { Histogram } from 'prom-client';
import { exposition, metricIn } from './metrics';
import {
  answerHealth,
  answerReadiness,
  failed,
  inspector,
  lessened,
  type Checks,
  type Findings,
} from './readiness';
import { requestIdOf } from './request-id';
import type { Kit, Service } from './service';

/** The route's pattern, never the address itself, whose variety has no bound. */
function routeOf(request: Request): string {
  const pattern = (request.route as { path: string | string[] } | undefined)?.path;
  if (pattern === undefined) return 'other';
  return (request.originalUrl.startsWith('/internal/') ? '/internal' : '') + String(pattern);
}

/** How long a word takes tells something of it, and anybody may be reading the metrics. */
function carriesWord(request: Request): boolean {
  const body: unknown = request.body;
  return typeof body === 'object' && body !== null && ('word' in body || 'words' in body);
}

/** Times and logs each request. */
export function observeRequests({ logger, metrics }: Kit): RequestHandler {
  const durations = metricIn(
    metrics,
    'http_request_duration_seconds',
    (common) =>
      new Histogram({
        ...common,
        help: 'Time taken to answer a request.',
        labelNames: ['method', 'route', 'status'],
        buckets: [0.001, 0.005, 0.02, 0.05, 0.1, 0.5, 2.5],
      }),
  );

  return (request, response, next) => {
    const began = performance.now();
    response.once('finish', () => {
      const seconds = Math.round((performance.now() - began) * 1000) / 1e6;
      const labels = {
        method: request.method,
        route: routeOf(request),
        status: response.statusCode,
      };
      if (labels.status >= 500 || !carriesWord(request)) durations.observe(labels, seconds);
      const level = labels.status >= 500 && labels.route !== '/readyz' ? 'warn' : 'debug';
      if (logger.isLevelEnabled(level)) {
        const requestId = requestIdOf(response);
        logger[level]({ requestId, ...labels, seconds }, 'Answered a request');
      }
    });
    next();
  };
}

export function probes(kit: Kit, services: Service[], isStopping: () => boolean): Router {
  const { redis, metrics } = kit;
  const checks: Checks = redis ? { redis: () => redis.ping() } : {};
  const lesserChecks: Checks = {};
  for (const service of services) {
    Object.assign(checks, service.checks);
    Object.assign(lesserChecks, service.lesserChecks);
  }
  const [inspectVital, inspectLesser] = [inspector(checks), inspector(lesserChecks)];
  async function inspect(): Promise<Findings> {
    const [vital, lesser] = await Promise.all([inspectVital(), inspectLesser()]);
    return { ...vital, ...lessened(lesser) };
  }

  return Router()
    .get('/healthz', (_request, response) => answerHealth(response))
    .get('/readyz', async (_request, response) => {
      const findings = isStopping() ? {} : await inspect();
      answerReadiness(response, isStopping() ? { process: failed('It is stopping.') } : findings);
    })
    .get('/metrics', async (_request, response) => {
      const text = await exposition(metrics);
      response.writeHead(200, { 'Content-Type': metrics.contentType }).end(text);
    });
}
