import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import axios, { type AxiosResponse } from 'axios';
import * as z from 'zod';
import { shorten } from '../definitions';
import { OutsideFailure, type OutsideAnswer, type OutsideDictionary } from './outside-dictionary';

const maxAnswerBytes = 1024 * 1024;
const defaultRetryMs = 60_000;

const meaningSchema = z.object({ definitions: z.array(z.object({ definition: z.string() })) });
const entriesSchema = z.array(z.object({ meanings: z.array(meaningSchema).catch([]) })).min(1);

/** A 404 without this body comes from a proxy or a wrong address, and says nothing of the word. */
const notFoundSchema = z.object({ title: z.string(), message: z.string() });

/** `Retry-After` is a number of seconds or a date. */
function retryAfterMs(header: unknown): number {
  const text = String(header);
  const wait = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(wait) ? defaultRetryMs : wait;
}

function understand({ status, data, headers }: AxiosResponse<unknown>): OutsideAnswer {
  const entries = status === 200 && entriesSchema.safeParse(data).data;
  if (entries) {
    const [first] = entries.flatMap((entry) => entry.meanings).flatMap((one) => one.definitions);
    return { exists: true, definition: first && shorten(first.definition) };
  }
  if (status === 404 && notFoundSchema.safeParse(data).success) return { exists: false };
  if (status === 429) throw new OutsideFailure('status 429', retryAfterMs(headers['retry-after']));
  throw new OutsideFailure(`an unusable answer with status ${status}`);
}

/** The Free Dictionary API, which knows English alone. */
export function freeDictionary(baseURL: string, deadlineMs = 2000): OutsideDictionary {
  const http = axios.create({ baseURL, maxContentLength: maxAnswerBytes, validateStatus: null });

  return async (word) => {
    const signal = AbortSignal.timeout(deadlineMs);
    const response = await http
      .get<unknown>(`/entries/en/${encodeURIComponent(word)}`, { signal })
      .catch((error: unknown) => {
        throw new OutsideFailure(signal.aborted ? 'no answer in time' : String(errorCode(error)));
      });
    return understand(response);
  };
}
