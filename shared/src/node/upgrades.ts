import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import proxyAddress from 'proxy-addr';
import type { ProblemCode } from '../problems';
import type { AppOptions } from './app';
import { problemBody } from './problem-responses';

export type UpgradeListener = (request: IncomingMessage, stream: Duplex, head: Buffer) => void;

export function refuseUpgrade(stream: Duplex, code: ProblemCode, detail: string): void {
  const problem = problemBody(code, detail);
  stream.on('error', () => stream.destroy());
  stream.end(
    `HTTP/1.1 ${problem.status} ${problem.title}\r\nConnection: close\r\n` +
      `Content-Type: application/problem+json\r\n\r\n${JSON.stringify(problem)}`,
    () => stream.destroy(),
  );
}

/** Hands each request for a WebSocket to the service that has a socket at its address. */
export const routeUpgrades =
  ({ services, basePath = '/', trustedProxies = 0 }: AppOptions): UpgradeListener =>
  (request, stream, head) => {
    const [path] = (request.url ?? '').split('?');
    const route = services
      .map(({ socket }) => socket)
      .find((socket) => socket && path === `${basePath}api/v1${socket.path}`);
    if (route)
      route.accept(
        request,
        stream,
        head,
        proxyAddress(request, (_address, hop) => hop < trustedProxies),
      );
    else refuseUpgrade(stream, 'not-found', 'There is no WebSocket at this address.');
  };
