import { isProblemCode, ProblemError } from '../problems';

export interface TransportOptions {
  /** What every path is appended to, such as `http://127.0.0.1:3000/api/v1`. */
  baseUrl: string;
  token?: () => Promise<string> | string | undefined;
  timeoutMs?: number;
}

export interface Call {
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  headers?: Record<string, string>;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Every failure is a ProblemError; no answer at all is `service-unavailable`. */
export interface Transport {
  json<Answer>(method: Method, path: string, call?: Call): Promise<Answer>;
  bytes(path: string): Promise<Uint8Array>;
}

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

async function problemIn(response: Response): Promise<ProblemError> {
  const { code, detail } = (await response.json()) as Record<string, unknown>;
  return isProblemCode(code)
    ? new ProblemError(code, String(detail))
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
    { query, body, headers }: Call,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    const bearer = await token?.();
    try {
      const response = await fetch(baseUrl + path + queryString(query), {
        method,
        headers: {
          ...(bearer && { Authorization: `Bearer ${bearer}` }),
          ...(body !== undefined && { 'Content-Type': 'application/json' }),
          ...headers,
        },
        body: body === undefined ? undefined : JSON.stringify(body),
        signal: AbortSignal.timeout(timeoutMs),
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
