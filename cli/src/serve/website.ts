import { join } from 'node:path';
import { Router, type ErrorRequestHandler, type RequestHandler } from 'express';
import staticGzip from 'express-static-gzip';
import { readPages } from './website-pages';

/** Deeper down, a dot is more likely the end of the sentence that a link stood in. */
const isFile = (path: string): boolean =>
  path.startsWith('/assets/') || (path !== '/index.html' && /^\/[^/]+\.[^/]+$/.test(path));

/** Sends the copy that the build has compressed, if the browser takes one. */
const files = (folder: string, lifetime: string): RequestHandler =>
  staticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      redirect: false,
      setHeaders: (response) => response.setHeader('Cache-Control', lifetime),
    },
  });

/** A file that is refused, for a range past its end say, is answered by a problem in plain JSON. */
const forgetFile: ErrorRequestHandler = (error, _request, response, next) => {
  if (!response.headersSent)
    for (const name of ['Content-Encoding', 'Content-Type', 'Cache-Control', 'ETag'])
      response.removeHeader(name);
  next(error);
};

/** Serves the built website. Any address that is no file is one of its screens. */
export function website(folder: string, basePath: string, publicUrl?: string): Router {
  const pageFor = readPages(folder, basePath, publicUrl);
  return Router()
    .get('/{*screen}', (request, response, next) => {
      const [path = ''] = request.originalUrl.split('?');
      const query = request.originalUrl.slice(path.length);
      if (isFile(request.path)) next();
      else if (`${path}/` === basePath) response.redirect(basePath + query);
      else response.set('Cache-Control', 'no-cache').type('html').send(pageFor(request));
    })
    .use('/assets', files(join(folder, 'assets'), 'public, max-age=31536000, immutable'))
    .get('/:file', files(folder, 'no-cache'))
    .use(forgetFile);
}
