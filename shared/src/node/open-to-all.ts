import type { RequestHandler } from 'express';
import type { Access } from '../access';

/**
 * Lets any site read these routes, and ask whether an answer has changed. No cookie identifies a
 * caller, so that gives nothing away.
 */
export const openToAll: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Expose-Headers': 'ETag, Retry-After, Content-Disposition, X-Request-Id',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  // `fetch` adds "no-cache" to any call with If-None-Match, and Express would then never say 304.
  delete request.headers['cache-control'];
  if (request.method === 'OPTIONS') {
    response
      .set('Access-Control-Allow-Headers', 'Authorization, If-None-Match, X-Request-Id')
      .status(204)
      .end();
  } else {
    next();
  }
};

/** For what players have played, which the host may keep to the site's accounts. */
export const openIfPublic = ({ publicData }: Access): RequestHandler =>
  publicData ? openToAll : (_request, _response, next) => next();
