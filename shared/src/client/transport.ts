import { faults, isProblemCode, ProblemError } from '../problems';
import type { Method } from '../routes/route';

export interface Reply {
  status: number;
  bytes: Uint8Array;
}

/** One HTTP exchange. Rejects unless the whole answer comes in time. */
export type Send = (request: {
  url: string;
  method: Method;
  headers: Record<string, string>;
  body: string | Blob | undefined;
  timeoutMs: number;
}) => Promise<Reply>;

export interface TransportOptions {
  /** What every path is appended to, such as `http://127.0.0.1:3000/api/v1`. */
  baseUrl: string;
  token?: () => Promise<string> | string | undefined;
  timeoutMs?: number;
  /** `fetch`, unless given. */
  send?: Send;
}

export interface Call {
  query?: Record<string, string | number | boolean | undefined>;
  /** Sent as JSON, but for a Blob, which is sent as it is. */
  body?: unknown;
  /** The `Idempotency-Key`. */
  key?: string;
  /** For a call whose answer may have to wait for a worker. */
  slow?: boolean;
}

/** Every failure is a ProblemError; no answer at all is `service-unavailable`. */
export interface Transport {
  json<Answer>(method: Method, path: string, call?: Call): Promise<Answer>;
  bytes(path: string, call?: Call): Promise<Uint8Array>;
}

/** A file of some megabytes on a slow line, or a wait for a worker, may take this many times as long. */
const patience = 12;

const unavailable = (cause: unknown): ProblemError =>
  new ProblemError('service-unavailable', 'The server did not answer. Try again in a moment.', {
    cause,
  });

function queryString(query: Call['query'] = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) parameters.set(name, String(value));
  }
  const text = parameters.toString();
  return text && `?${text}`;
}

const decoder = new TextDecoder();

const jsonIn = ({ status, bytes }: Reply): unknown =>
  status === 204 ? undefined : JSON.parse(decoder.decode(bytes));

function problemIn(reply: Reply): ProblemError {
  const { code, detail, reason } = jsonIn(reply) as Record<string, unknown>;
  return isProblemCode(code)
    ? new ProblemError(code, String(detail), { reason: faults.find((one) => one === reason) })
    : unavailable(`status ${reply.status}`);
}

const sendWithFetch: Send = async ({ url, timeoutMs, ...request }) => {
  const patient = new AbortController();
  const timer = setTimeout(() => patient.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...request, signal: patient.signal });
    return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
  } finally {
    clearTimeout(timer);
  }
};

export function createTransport(options: TransportOptions): Transport {
  const { baseUrl, token, timeoutMs = 10_000, send = sendWithFetch } = options;

  async function ask<Answer>(
    method: Method,
    path: string,
    { query, body, key, slow }: Call,
    read: (reply: Reply) => Answer,
  ): Promise<Answer> {
    const bearer = await token?.();
    const file = body instanceof Blob ? body : null;
    try {
      const reply = await send({
        url: baseUrl + path + queryString(query),
        method,
        headers: {
          ...(bearer && { Authorization: `Bearer ${bearer}` }),
          ...(body !== undefined && !file && { 'Content-Type': 'application/json' }),
          ...(key && { 'Idempotency-Key': key }),
        },
        body: file ?? (body === undefined ? undefined : JSON.stringify(body)),
        timeoutMs: file || slow ? patience * timeoutMs : timeoutMs,
      });
      if (reply.status >= 300) throw problemIn(reply);
      return read(reply);
    } catch (error) {
      throw error instanceof ProblemError ? error : unavailable(error);
    }
  }

  return {
    json: <Answer>(method: Method, path: string, call: Call = {}) =>
      ask(method, path, call, (reply) => jsonIn(reply) as Answer),
    bytes: (path, call = {}) => ask('GET', path, call, ({ bytes }) => bytes),
  };
}
