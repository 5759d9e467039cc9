import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { StoredValue } from '../storage/stored-value';
import { codeOf } from './problems';

export interface Connection {
  session: StoredValue<Session>;
  /** Calls as whoever is here. If the server refuses their token, once more as a new guest. */
  call: <Answer>(request: (api: Api) => Promise<Answer>) => Promise<Answer>;
  /** As `call`, but a visitor without a token becomes a guest first. */
  callAsPlayer: Connection['call'];
}

interface ConnectionOptions {
  baseUrl: string;
  session: StoredValue<Session>;
}

export function createConnection({ baseUrl, session }: ConnectionOptions): Connection {
  const anonymous = createApi({ baseUrl });
  const api = createApi({ baseUrl, token: () => session.get()?.token });
  let arriving: Promise<void> | undefined;

  /** Calls that need a guest at the same moment share one. */
  const becomeGuest = (): Promise<void> =>
    (arriving ??= anonymous
      .createGuest()
      .then(session.set)
      .finally(() => (arriving = undefined)));

  const call: Connection['call'] = async (request) => {
    const used = session.get();
    try {
      return await request(api);
    } catch (error) {
      if (codeOf(error) !== 'unauthenticated') throw error;
      if (session.get() === used) await becomeGuest();
      return request(api);
    }
  };

  return {
    session,
    call,
    async callAsPlayer(request) {
      if (!session.get()) await becomeGuest();
      return call(request);
    },
  };
}
