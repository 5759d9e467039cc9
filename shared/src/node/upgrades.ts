import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import proxyAddress from 'proxy-addr';
import { addressOf } from './callers';
import type { ProblemCode } from '../problems';
import type { AppOptions } from './app';
import { problemBody } from './problem-responses';
import { giveRequestId, requestIdOf } from './request-id';
import { securityHeaders } from './security-headers';

export type UpgradeListener = (request: IncomingMessage, stream: Duplex, head: Buffer) => void;

const setSecurityHeaders = securityHeaders();

export function refuseUpgrade(
  stream: Duplex,
  code: ProblemCode,
  detail: string,
  request: IncomingMessage = new IncomingMessage(new Socket()),
): void {
  const response = new ServerResponse(request);
  giveRequestId(request, response);
  setSecurityHeaders(request, response);
  const problem = { ...problemBody(code, detail), requestId: requestIdOf(response) };
  const headers = Object.entries(response.getHeaders()).map(
    ([name, value]) => `${name}: ${String(value)}\r\n`,
  );
  stream.on('error', () => stream.destroy());
  stream.end(
    `HTTP/1.1 ${problem.status} ${problem.title}\r\nConnection: close\r\n${headers.join('')}` +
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
        addressOf({ ip: proxyAddress(request, (_address, hop) => hop < trustedProxies) }),
      );
    else refuseUpgrade(stream, 'not-found', 'There is no WebSocket at this address.', request);
  };
