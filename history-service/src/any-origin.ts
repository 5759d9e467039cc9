import type { RequestHandler } from 'express';

/** Lets any site read these routes. No cookie identifies a caller, so that gives nothing away. */
export const allowAnyOrigin: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  if (request.method === 'OPTIONS') {
    response.set('Access-Control-Allow-Headers', 'Authorization, If-None-Match').status(204).end();
  } else {
    next();
  }
};
