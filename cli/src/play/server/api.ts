import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { parsePrintable, printable } from './printable';

/** The API at a server's address, with nothing in its JSON answers or errors that is unfit to print. */
export function printableApi(
  url: string,
  token: () => string | undefined,
  onRefused?: () => void,
): Api {
  const api = createApi({ baseUrl: `${url}/api/v1`, token });
  async function filtered(...call: Parameters<Api>): Promise<unknown> {
    try {
      return parsePrintable(JSON.stringify((await api(...call)) ?? null));
    } catch (error) {
      if (isProblem(error, 'unauthenticated')) onRefused?.();
      throw error instanceof ProblemError
        ? new ProblemError(error.code, printable(error.message), { reason: error.reason })
        : error;
    }
  }
  return Object.assign(filtered, { bytes: api.bytes }) as Api;
}

export const isProblem = (error: unknown, ...codes: ProblemError['code'][]): boolean =>
  error instanceof ProblemError && codes.includes(error.code);
