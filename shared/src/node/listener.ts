import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { exchangeClasses, type ExchangeClasses } from './exchange';
import { answerHealth, answerReadiness, failed } from './readiness';
import { giveRequestId } from './request-id';
import { securityHeaders } from './security-headers';
import { errorCode, StartupError } from './startup-error';
import type { UpgradeListener } from './upgrades';
import { within } from '../within';

/** A port that is held from the start, so that one in use is found before anything is opened. */
export interface Listener {
  /** With no slash at its end. */
  url: string;
  classes: ExchangeClasses;
  /** Requests that come before this wait for it, but for those about health and readiness. */
  serve(app: RequestListener, onUpgrade?: UpgradeListener): void;
  isStopping: () => boolean;
  /** Waits some seconds for the requests under way. New ones are still served. */
  drain(): Promise<void>;
  /** Takes no new connection, and soon cuts those that are left. */
  close(): Promise<void>;
}

const drainMs = 4000;
const graceMs = 2000;

/** Longer than a proxy or a neighbour keeps an idle connection, so that they close it first. */
const keepAliveTimeout = 65_000;

function listenFailure(error: unknown, host: string, port: number): StartupError {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new StartupError(
        `Port ${port} is already in use; stop the program that holds it, or set PORT to another.`,
      );
    case 'EACCES':
      return new StartupError(`This user may not open port ${port}; set PORT to one above 1023.`);
    default:
      return new StartupError(`HOST is ${host}, which is not an address of this machine.`);
  }
}

function hostInUrl(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}

/** False for a request that has to wait for the app. */
function answerWhileStarting(request: IncomingMessage, response: ServerResponse): boolean {
  const [path] = (request.url ?? '').split('?');
  if (path !== '/healthz' && path !== '/readyz') return false;
  giveRequestId(request, response);
  securityHeaders()(request, response);
  if (path === '/healthz') answerHealth(response);
  else answerReadiness(response, { process: failed('It is starting.') });
  return true;
}

export async function listen(host: string, port: number): Promise<Listener> {
  const early: Parameters<RequestListener>[] = [];
  const underWay = new Set<ServerResponse>();
  let isStopping = false;
  let app: RequestListener = (...exchange) =>
    answerWhileStarting(...exchange) || early.push(exchange);
  const classes = exchangeClasses();
  const server = createServer({ ...classes, keepAliveTimeout }, (request, response) => {
    underWay.add(response.once('close', () => underWay.delete(response)));
    if (isStopping) response.shouldKeepAlive = false;
    app(request, response);
  });

  function beginToStop(): void {
    isStopping = true;
    for (const response of underWay) response.shouldKeepAlive = false;
  }

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw listenFailure(error, host, port);
  }

  return {
    url: `http://${hostInUrl(host)}:${(server.address() as AddressInfo).port}`,
    classes,
    serve(ready, onUpgrade) {
      if (onUpgrade) server.on('upgrade', onUpgrade);
      app = ready;
      for (const exchange of early.splice(0)) app(...exchange);
    },
    isStopping: () => isStopping,
    async drain() {
      beginToStop();
      const ends = [...underWay].map((one) => new Promise((resolve) => one.once('close', resolve)));
      await within(drainMs, Promise.all(ends), () => []);
    },
    async close() {
      beginToStop();
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
