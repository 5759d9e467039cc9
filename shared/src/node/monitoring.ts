import { Router, type Request } from 'express';
import { Histogram, Registry } from 'prom-client';
import type { Logger } from './logger';
import type { Service } from './service';

/** The route's pattern, never the address itself, whose variety has no bound. */
const routeOf = (request: Request): string =>
  (request.route as { path: string } | undefined)?.path ?? 'other';

/** Times and logs each request, and answers `/healthz`, `/readyz` and `/metrics`. */
export function monitoring(services: Service[], logger: Logger): Router {
  const registry = new Registry();
  const durations = new Histogram({
    name: 'http_request_duration_seconds',
    help: 'Time taken to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.02, 0.1, 0.5, 2.5],
    registers: [registry],
  });

  return Router()
    .use((request, response, next) => {
      const stopTimer = durations.startTimer();
      response.once('finish', () => {
        const labels = {
          method: request.method,
          route: routeOf(request),
          status: response.statusCode,
        };
        const seconds = stopTimer(labels);
        logger.debug({ ...labels, seconds }, 'Answered a request');
      });
      next();
    })
    .get('/healthz', (_request, response) => {
      response.json({ status: 'ok' });
    })
    .get('/readyz', async (_request, response) => {
      for (const service of services) await service.checkReady?.();
      response.json({ status: 'ok' });
    })
    .get('/metrics', async (_request, response) => {
      response.type(registry.contentType).send(await registry.metrics());
    });
}
