import type { CookieOptions, Request, Response } from 'express';
import type { Kit } from './service';
import { tokenLifetimeMs } from './tokens';

/** One that scripts cannot read, and that other sites' pages do not send. Its value is URL-safe. */
export interface Cookie {
  read(request: Request): string;
  write(response: Response, value: string): void;
  clear(response: Response): void;
}

/** Unlike an address, a claim of HTTPS needs no trust: a false one costs its maker the cookie. */
export const isHttps = (request: Request): boolean =>
  request.secure ||
  [request.get('X-Forwarded-Proto'), request.get('Origin')].some((one) => one?.startsWith('https'));

/**
 * The browser sends it to these `paths` alone, which lie under the API's root. With `sameSite: 'lax'`
 * it also does when another site sends the visitor there.
 */
export function createCookie(
  derive: Kit['derive'],
  purpose: string,
  paths: string[],
  terms: Pick<CookieOptions, 'sameSite' | 'maxAge'> = {},
): Cookie {
  // Browsers share cookies between a host's ports, where another site may have the same paths.
  const name = `rh-${purpose}-${derive('cookie names').toString('hex', 0, 4)}`;
  const pattern = new RegExp(`(?:^|; *)${name}=([^;]*)`);
  const optionsFor = ({ req }: Response, path: string): CookieOptions => ({
    httpOnly: true,
    sameSite: 'strict',
    secure: isHttps(req),
    path: req.baseUrl + path,
    maxAge: tokenLifetimeMs,
    ...terms,
  });
  return {
    read: (request) => pattern.exec(request.headers.cookie ?? '')?.[1] ?? '',
    write(response, value) {
      for (const path of paths) response.cookie(name, value, optionsFor(response, path));
    },
    clear(response) {
      for (const path of paths) response.clearCookie(name, optionsFor(response, path));
    },
  };
}
