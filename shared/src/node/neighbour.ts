import * as http from 'node:http';
import * as https from 'node:https';
import { createTransport, type Reply, type Send, type Transport } from '../client/transport';
import { currentRequestId, requestIdHeader } from './request-id';
import { errorCode } from './startup-error';
import type { Tokens } from './tokens';

/** Shorter than a service keeps an idle connection open. */
const idleMs = 30_000;

const wasClosed = (error: unknown): boolean =>
  ['ECONNRESET', 'EPIPE'].includes(errorCode(error) ?? '');

/** Node's own client, on connections that stay open. It costs a fraction of `fetch`. */
function keptAlive(origin: string): Send {
  const { Agent, request } = origin.startsWith('https:') ? https : http;
  const agent = new Agent({ keepAlive: true, timeout: idleMs });

  return async ({ url, method, headers, body, timeoutMs }) => {
    const content = body instanceof Blob ? Buffer.from(await body.arrayBuffer()) : body;
    const requestId = currentRequestId();
    if (requestId) headers[requestIdHeader] = requestId;

    let timer: NodeJS.Timeout | undefined;
    return new Promise<Reply>((resolve, reject) => {
      function attempt(): http.ClientRequest {
        let isAnswered = false;
        const call = request(url, { method, headers, agent }, (response) => {
          isAnswered = true;
          const chunks: Buffer[] = [];
          response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
          response.on('end', () => {
            resolve({ status: response.statusCode ?? 0, bytes: Buffer.concat(chunks) });
          });
        });
        return call.end(content).on('error', (error) => {
          // The other side may close an idle connection just as it is taken up again.
          if (call.reusedSocket && !isAnswered && wasClosed(error)) latest = attempt();
          else reject(error);
        });
      }
      let latest = attempt();
      timer = setTimeout(() => latest.destroy(new Error('No answer in time')), timeoutMs);
    }).finally(() => clearTimeout(timer));
  };
}

/** For the internal routes of another service. Each must be safe to repeat, as a call may be. */
export const connectNeighbour = (url: string, tokens: Tokens, timeoutMs = 5000): Transport =>
  createTransport({
    baseUrl: `${url}/internal`,
    token: () => tokens.forService(),
    timeoutMs,
    send: keptAlive(url),
  });
