import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

const agent = new Agent({ keepAlive: true });
afterAll(() => agent.destroy());

/** The answer that a client makes up when the line breaks: the request may or may not have counted. */
export const cutOff = { code: 'cut-off' };

/** Resolves to an outcome: `{answer}`, or the `{code, detail}` of a problem. */
export const call = (url, method, path, { token, key, body } = {}) =>
  new Promise((resolve) => {
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
    };
    request(`${url}/api/v1${path}`, { method, headers, agent }, (response) => {
      const read = json(response).then((answer) =>
        response.statusCode < 400 ? { answer } : { code: answer.code, detail: answer.detail },
      );
      resolve(read.catch(() => cutOff));
    })
      .on('error', () => resolve(cutOff))
      .end(body && JSON.stringify(body));
  });

export const isOutage = ({ code }) => code === cutOff.code || code === 'service-unavailable';

export const backOff = (failures, signal) =>
  setTimeout(Math.min(50 * 2 ** failures, 1000), undefined, { signal });

/** Repeats an attempt for as long as it meets an outage. */
export async function persist(attempt, signal) {
  for (let failures = 0; ; failures++) {
    signal.throwIfAborted();
    const outcome = await attempt();
    if (!isOutage(outcome)) return outcome;
    await backOff(failures, signal);
  }
}

export function answerOf({ answer, code, detail }, what) {
  if (code) throw new Error(`${what} was refused: ${code}: ${detail}`);
  return answer;
}
