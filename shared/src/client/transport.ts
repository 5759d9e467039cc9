import { boardFaults } from '../games/hashi';
import { isProblemCode, ProblemError } from '../problems';
import { listFaults } from '../word-lists';

export interface TransportOptions {
  /** What every path is appended to, such as `http://127.0.0.1:3000/api/v1`. */
  baseUrl: string;
  token?: () => Promise<string> | string | undefined;
  timeoutMs?: number;
}

export interface Call {
  query?: Record<string, string | number | boolean | undefined>;
  /** Sent as JSON, but for a Blob, which is sent as it is. */
  body?: unknown;
  headers?: Record<string, string>;
  /** For a call whose answer may have to wait for a search. */
  slow?: boolean;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Every failure is a ProblemError; no answer at all is `service-unavailable`. */
export interface Transport {
  json<Answer>(method: Method, path: string, call?: Call): Promise<Answer>;
  bytes(path: string): Promise<Uint8Array>;
}

/** A file of some megabytes on a slow line, or a search, may take this many times as long. */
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

const faults = [...listFaults, ...boardFaults];

async function problemIn(response: Response): Promise<ProblemError> {
  const { code, detail, reason } = (await response.json()) as Record<string, unknown>;
  return isProblemCode(code)
    ? new ProblemError(code, String(detail), { reason: faults.find((one) => one === reason) })
    : unavailable(`status ${response.status}`);
}

export function createTransport({
  baseUrl,
  token,
  timeoutMs = 10_000,
}: TransportOptions): Transport {
  async function send<Answer>(
    method: Method,
    path: string,
    { query, body, headers, slow }: Call,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    const bearer = await token?.();
    const file = body instanceof Blob ? body : null;
    try {
      const response = await fetch(baseUrl + path + queryString(query), {
        method,
        headers: {
          ...(bearer && { Authorization: `Bearer ${bearer}` }),
          ...(body !== undefined && !file && { 'Content-Type': 'application/json' }),
          ...headers,
        },
        body: file ?? (body === undefined ? undefined : JSON.stringify(body)),
        signal: AbortSignal.timeout(file || slow ? patience * timeoutMs : timeoutMs),
      });
      if (!response.ok) throw await problemIn(response);
      return await read(response);
    } catch (error) {
      throw error instanceof ProblemError ? error : unavailable(error);
    }
  }

  return {
    json: <Answer>(method: Method, path: string, call: Call = {}) =>
      send(
        method,
        path,
        call,
        async (response) => (response.status === 204 ? undefined : await response.json()) as Answer,
      ),
    bytes: (path) =>
      send('GET', path, {}, async (response) => new Uint8Array(await response.arrayBuffer())),
  };
}
