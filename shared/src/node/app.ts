import express, { Router, type Express, type RequestHandler } from 'express';
import { servicesOnly } from './callers';
import type { Logger } from './logger';
import { observeRequests, probes } from './monitoring';
import { answerWithProblem, noSuchRoute } from './problem-responses';
import { followRequest, giveRequestId, offeredRequestId } from './request-id';
import { securityHeaders } from './security-headers';
import type { Kit, Service } from './service';

export interface AppOptions {
  kit: Kit;
  services: Service[];
  /** Whether `/internal` exists. It never does on a port that the public reaches. */
  internal: boolean;
  website?: Router;
  basePath?: string;
  trustedProxies?: number;
  publicUrl?: string;
}

/** Leaves room for a party of 200 behind one address, each of whom polls and moves every second. */
const requestsPerMinute = 30_000;

function warnOfIgnoredProxy(logger: Logger): RequestHandler {
  let warned = false;
  return (request, _response, next) => {
    if (!warned && request.headers['x-forwarded-for'] !== undefined) {
      warned = true;
      logger.warn(
        'X-Forwarded-For is ignored, so all players behind a proxy share its limits. If you run one, set TRUST_PROXY',
      );
    }
    next();
  };
}

export function createApp(options: AppOptions, isStopping = (): boolean => false): Express {
  const { kit, services, website, basePath = '/', trustedProxies = 0 } = options;
  const setSecurityHeaders = securityHeaders(options.publicUrl);
  const app = express().set('trust proxy', trustedProxies).disable('x-powered-by');
  app.use(observeRequests(kit), (request, response, next) => {
    giveRequestId(request, response);
    setSecurityHeaders(request, response, request.secure);
    // A service that sends no id is at its jobs or its sockets, and following those would cost.
    const isFollowed = request.url.startsWith(`${basePath}api/`) || offeredRequestId(request);
    if (isFollowed) followRequest(response, next);
    else next();
  });

  if (options.internal) {
    const routes = services.flatMap((service) => service.internalRoutes ?? []);
    app.use('/internal', servicesOnly(kit.tokens), routes);
  }

  const api = Router().use(
    kit.rateLimit('requests', requestsPerMinute),
    (_request, response, next) => {
      // An answer depends on who asks, so no cache may hand it to somebody else.
      response.set('Cache-Control', 'private, no-cache');
      next();
    },
    ...services.map((service) => service.routes),
  );
  if (trustedProxies === 0) app.use(warnOfIgnoredProxy(kit.logger));
  app.use(`${basePath}api/v1`, api);
  app.use(probes(kit, services, isStopping));
  app.use(['/internal', `${basePath}internal`, `${basePath}api`], noSuchRoute);

  if (website) {
    app.use(basePath, website);
    app.get('/', (_request, response) => response.redirect(basePath));
  }
  return app.use(noSuchRoute, answerWithProblem(kit.logger));
}
