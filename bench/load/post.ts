import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

/** Gives up an idle connection before the server does, which could else be in mid-request. */
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** Costs the client a fraction of what fetch does. Throws unless the answer is a success. */
export async function post<Answer>(
  url: string,
  body: object,
  token?: string,
  key?: string,
): Promise<Answer> {
  const headers = {
    'Content-Type': 'application/json',
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { 'Idempotency-Key': key }),
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: 'POST', agent, headers, signal: AbortSignal.timeout(60_000) }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body));
  });
  const answer = await text(response);
  if (Number(response.statusCode) >= 300) throw new Error(`POST ${url} was refused: ${answer}`);
  return JSON.parse(answer) as Answer;
}
