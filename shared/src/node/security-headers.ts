import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';

/** What a policy can name: no IPv6 address, and nothing that would end the directive. */
const plainHost = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/i;

/** Safari before 15.4 does not count a site's own WebSocket as 'self'. */
const ownSockets = (host = ''): string =>
  plainHost.test(host) ? `'self' ws://${host} wss://${host}` : "'self'";

export type SetHeaders = (
  request: IncomingMessage,
  response: ServerResponse,
  tls?: boolean,
) => void;

/** `tls` says that the request came over HTTPS. Unless that is known, a classroom's plain HTTP works. */
export function securityHeaders(publicUrl?: string): SetHeaders {
  const site = publicUrl === undefined ? undefined : new URL(publicUrl);
  const setAll = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'none'"],
        'script-src': ["'self'"],
        'style-src': ["'self'"],
        'img-src': ["'self'"],
        'font-src': ["'self'"],
        'manifest-src': ["'self'"],
        'worker-src': ["'self'"],
        'connect-src': [({ headers }) => ownSockets(headers.host)],
        'base-uri': ["'self'"],
        'form-action': ["'self'"],
        'frame-ancestors': ["'none'"],
      },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: false,
    // Over plain HTTP a browser ignores these two, and says so in its console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // These are for old browsers and plug-ins, or guard what the site does not have.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    xDnsPrefetchControl: false,
  });

  return (request, response, tls = false) => {
    setAll(request, response, () => undefined);
    response.setHeader('Permissions-Policy', 'camera=(), geolocation=(), microphone=()');
    if (tls || site?.protocol === 'https:')
      response.setHeader('Strict-Transport-Security', 'max-age=15552000');
  };
}
