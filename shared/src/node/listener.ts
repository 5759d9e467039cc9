import { once } from 'node:events';
import { createServer, IncomingMessage, type RequestListener } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { errorCode, StartupError } from './startup-error';
import type { UpgradeListener } from './upgrades';

/** A port that is held from the start, so that one in use is found before anything is opened. */
export interface Listener {
  /** With no slash at its end. */
  url: string;
  /** Requests that come before this wait for it. */
  serve(app: RequestListener, onUpgrade?: UpgradeListener): void;
  /** Lets the requests under way finish, for a few seconds. */
  close(): Promise<void>;
}

const graceMs = 5000;

/**
 * Node takes every request with an Upgrade header away from the app. Some HTTP clients offer
 * HTTP/2 that way on each call, and expect a plain answer, so only a WebSocket counts as one here.
 */
class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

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

export async function listen(host: string, port: number): Promise<Listener> {
  const early: Parameters<RequestListener>[] = [];
  let app: RequestListener = (...exchange) => early.push(exchange);
  const server = createServer({ IncomingMessage: Request }, (request, response) =>
    app(request, response),
  );

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw listenFailure(error, host, port);
  }

  return {
    url: `http://${hostInUrl(host)}:${(server.address() as AddressInfo).port}`,
    serve(ready, onUpgrade) {
      if (onUpgrade) server.on('upgrade', onUpgrade);
      app = ready;
      for (const exchange of early.splice(0)) app(...exchange);
    },
    async close() {
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
