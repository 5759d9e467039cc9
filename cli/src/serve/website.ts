import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { escapeHtml } from '@reverse-hangman/shared/node/html';
import { within } from '@reverse-hangman/shared/within';
import { Router, type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import staticGzip from 'express-static-gzip';

/** What a request says of its own address goes into a page only if it needs no escaping there. */
const plainOrigin = /^https?:\/\/([a-z\d.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i;
const plainPath = /^[\w/.~%:,+-]*$/;

interface Hosting {
  basePath: string;
  name: string;
  publicUrl?: string;
}

function originOf({ protocol, headers }: Request): string {
  const origin = `${protocol}://${headers.host ?? ''}`;
  return plainOrigin.test(origin) ? origin : '';
}

/**
 * The build makes a page for each kind of link, with the preview that a chat shows of it. Gives the
 * function that picks a request's page and fills in its blanks, as deploy/nginx does.
 */
function readPages(
  folder: string,
  { basePath, name, publicUrl }: Hosting,
): (request: Request) => string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const routes = JSON.parse(read('pages/routes.json')) as { path: string; file: string }[];
  const pages = routes.map(({ path, file }) => ({
    path: new RegExp(path),
    html: read(file).replace('<base href="/"', `<base href="${basePath}"`),
  }));
  const publicOrigin = publicUrl && new URL(publicUrl).origin;

  return (request) => {
    const site = (publicOrigin ?? originOf(request)) + basePath;
    const page = site + (plainPath.test(request.path) ? request.path.slice(1) : '');
    const { html = '' } = pages.find(({ path }) => path.test(request.path)) ?? {};
    const blanks = { SITE: site, PAGE: page, NAME: escapeHtml(name) };
    return html.replace(/__(SITE|PAGE|NAME)__/g, (_, blank: keyof typeof blanks) => blanks[blank]);
  };
}

/** What an installed app is called. Only the game's own name has a short form. */
function readManifest(folder: string, name: string): object {
  const built = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')) as { name: string };
  return built.name === name ? built : { ...built, name, short_name: name };
}

/** The tags for a challenge's link. It throws as the API does for a wrong code. */
type PreviewOf = (code: string, address: string) => Promise<string>;

const included = /<!--# block name="plain" -->([^]*)<!--# endblock --><!--# include .*? -->/;
const previewMs = 1000;

/** Does what nginx does with the page's server-side include. */
async function withOwnTags(page: string, request: Request, previewOf: PreviewOf): Promise<string> {
  const [, code] = /^\/c\/([\w-]{1,64})\/?$/.exec(request.path) ?? [];
  const asking = code ? previewOf(code, addressOf(request)).catch(() => null) : null;
  const tags = asking && (await within(previewMs, asking, () => null));
  return page.replace(included, (_, plain: string) => tags ?? plain);
}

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
export function website(folder: string, hosting: Hosting, previewOf: PreviewOf): Router {
  const { basePath, name } = hosting;
  const pageFor = readPages(folder, hosting);
  const manifest = readManifest(folder, name);
  return Router()
    .get('/manifest.json', (_request, response) => {
      response.set('Cache-Control', 'no-cache').json(manifest);
    })
    .get('/{*screen}', async (request, response, next) => {
      const [path = ''] = request.originalUrl.split('?');
      const query = request.originalUrl.slice(path.length);
      if (isFile(request.path)) next();
      else if (`${path}/` === basePath) response.redirect(basePath + query);
      else {
        const page = await withOwnTags(pageFor(request), request, previewOf);
        response.set('Cache-Control', 'no-cache').type('html').send(page);
      }
    })
    .use('/assets', files(join(folder, 'assets'), 'public, max-age=31536000, immutable'))
    .get('/:file', files(folder, 'no-cache'))
    .use(forgetFile);
}
