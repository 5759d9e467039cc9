import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Request } from 'express';

/** What a request says of its own address goes into a page only if it needs no escaping there. */
const plainOrigin = /^https?:\/\/([a-z\d.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i;
const plainPath = /^[\w/.~%:,+-]*$/;

function originOf({ protocol, headers }: Request): string {
  const origin = `${protocol}://${headers.host ?? ''}`;
  return plainOrigin.test(origin) ? origin : '';
}

/**
 * The build makes a page for each kind of link, with the preview that a chat shows of it. Gives the
 * function that picks a request's page and fills in its addresses, as deploy/nginx does.
 */
export function readPages(
  folder: string,
  basePath: string,
  publicUrl?: string,
): (request: Request) => string | undefined {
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
    return pages
      .find(({ path }) => path.test(request.path))
      ?.html.replace(/__(SITE|PAGE)__/g, (blank) => (blank === '__SITE__' ? site : page));
  };
}
