import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import express, { Router } from 'express';

/** Deeper down, a dot is more likely the end of the sentence that a link stood in. */
const isFile = (path: string): boolean =>
  path.startsWith('/assets/') || (path.lastIndexOf('/') === 0 && extname(path) !== '');

/** Serves the built website. Any address that is no file is one of its screens. */
export function website(folder: string, basePath: string): Router {
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    '<base href="/"',
    `<base href="${basePath}"`,
  );
  return Router()
    .use('/assets', express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y' }))
    .get('/{*screen}', (request, response, next) => {
      if (isFile(request.path)) next();
      else if (`${request.originalUrl}/` === basePath) response.redirect(basePath);
      else response.set('Cache-Control', 'no-cache').type('html').send(page);
    })
    .use(express.static(folder));
}
