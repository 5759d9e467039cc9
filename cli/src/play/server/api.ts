import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { parsePrintable, printable } from './printable';

type Call = (...parameters: unknown[]) => Promise<unknown>;

const filtered =
  (call: Call): Call =>
  async (...parameters) => {
    try {
      return parsePrintable(JSON.stringify((await call(...parameters)) ?? null));
    } catch (error) {
      throw error instanceof ProblemError
        ? new ProblemError(error.code, printable(error.message))
        : error;
    }
  };

/** The API at a server's address, with nothing in its answers or errors that is unfit to print. */
export function printableApi(url: string, token: () => string | undefined): Api {
  const api = createApi({ baseUrl: `${url}/api/v1`, token });
  const calls = Object.entries(api).map(([name, call]) => [name, filtered(call as Call)]);
  return Object.fromEntries(calls) as Api;
}

export const isProblem = (error: unknown, ...codes: ProblemError['code'][]): boolean =>
  error instanceof ProblemError && codes.includes(error.code);
