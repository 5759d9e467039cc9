import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import axios from 'axios';
import { OutsideFailure } from './outside-dictionary';

export interface Reply {
  status: number;
  data: unknown;
}

const deadlineMs = 2000;
const maxAnswerBytes = 1024 * 1024;
const defaultRetryMs = 60_000;

/** `Retry-After` is a number of seconds or a date. */
function retryAfterMs(header: unknown): number {
  const text = String(header);
  const wait = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(wait) ? defaultRetryMs : wait;
}

/** Gets paths under `baseURL`. It fails with an OutsideFailure, since axios's own errors hold the word. */
export function getterFor(
  baseURL: string,
  headers: Record<string, string> = {},
): (path: string) => Promise<Reply> {
  const http = axios.create({
    baseURL,
    headers,
    maxContentLength: maxAnswerBytes,
    maxRedirects: 3,
    validateStatus: null,
    beforeRedirect({ href }) {
      if (new URL(String(href)).origin !== new URL(baseURL).origin)
        throw new Error('It leads to another site.');
    },
  });

  return async (path) => {
    const signal = AbortSignal.timeout(deadlineMs);
    const { status, data, headers } = await http
      .get<unknown>(path, { signal })
      .catch((error: unknown) => {
        throw new OutsideFailure(signal.aborted ? 'no answer in time' : String(errorCode(error)));
      });
    if (status === 429)
      throw new OutsideFailure('status 429', retryAfterMs(headers['retry-after']));
    return { status, data };
  };
}

export const unusable = ({ status }: Reply): OutsideFailure =>
  new OutsideFailure(`an unusable answer with status ${status}`);
