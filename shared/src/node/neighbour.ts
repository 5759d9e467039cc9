import { Agent as HttpAgent, type ClientRequest } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import axios, { isAxiosError } from 'axios';
import { createTransport, type Reply, type Send, type Transport } from '../client/transport';
import { currentRequestId, requestIdHeader } from './request-id';
import type { Tokens } from './tokens';

/** Shorter than a service keeps an idle connection open. */
const keptAlive = { keepAlive: true, timeout: 30_000 };

/** The other side may close an idle connection just as it is taken up again. */
const metClosedConnection = (error: unknown): boolean =>
  isAxiosError(error) &&
  !error.response &&
  ['ECONNRESET', 'EPIPE'].includes(error.code ?? '') &&
  (error.request as ClientRequest).reusedSocket;

function sender(): Send {
  const client = axios.create({
    httpAgent: new HttpAgent(keptAlive),
    httpsAgent: new HttpsAgent(keptAlive),
    // A service token goes to the service alone, whatever proxy the environment names.
    proxy: false,
    maxRedirects: 0,
    responseType: 'arraybuffer',
    validateStatus: null,
  });

  return async function send(call): Promise<Reply> {
    const { url, method, body, timeoutMs } = call;
    const headers = { ...call.headers, [requestIdHeader]: currentRequestId() };
    const signal = AbortSignal.timeout(timeoutMs);
    const reply = await client
      .request<Buffer>({ url, method, headers, data: body, signal })
      .catch((error: unknown) => {
        if (metClosedConnection(error)) return null;
        // The error itself holds the request, with its token and its word, and may be logged.
        throw new Error((error as Error).message);
      });
    return reply ? { status: reply.status, bytes: reply.data } : send(call);
  };
}

/** For the internal routes of another service. Each must be safe to repeat, as a call may be. */
export const connectNeighbour = (url: string, tokens: Tokens, timeoutMs = 5000): Transport =>
  createTransport({
    baseUrl: `${url}/internal`,
    token: () => tokens.forService(),
    timeoutMs,
    send: sender(),
  });
