import express, { Router, type Express } from 'express';
import helmet from 'helmet';
import { servicesOnly } from './callers';
import { monitoring } from './monitoring';
import { answerWithProblem, noSuchRoute } from './problem-responses';
import type { Kit, Service } from './service';

export interface AppOptions {
  kit: Kit;
  services: Service[];
  /** Whether `/internal` exists. It never does on a port that the public reaches. */
  internal: boolean;
  website?: Router;
  basePath?: string;
  trustedProxies?: number;
}

/** Leaves room for a class of thirty behind one address. */
const requestsPerMinute = 6000;

// Nothing here may push a browser towards HTTPS: a classroom plays over plain HTTP.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      'default-src': ["'self'"],
      'img-src': ["'self'", 'data:'],
      'base-uri': ["'self'"],
      'form-action': ["'self'"],
      'frame-ancestors': ["'self'"],
      'object-src': ["'none'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createApp(options: AppOptions): Express {
  const { kit, services, website, basePath = '/', trustedProxies = 0 } = options;
  const app = express().set('trust proxy', trustedProxies);
  app.use(securityHeaders, monitoring(services, kit.logger));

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
  app.use(`${basePath}api/v1`, api);
  app.use(['/internal', `${basePath}internal`, `${basePath}api`], noSuchRoute);

  if (website) {
    app.use(basePath, website);
    app.get('/', (_request, response) => response.redirect(basePath));
  }
  return app.use(noSuchRoute, answerWithProblem(kit.logger));
}
