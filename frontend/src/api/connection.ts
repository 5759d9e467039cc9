import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { Player, Session } from '@reverse-hangman/shared/contracts/player';
import type { StoredValue } from '../storage/stored-value';
import { codeOf } from './problems';

interface ConnectionOptions {
  baseUrl: string;
  session: StoredValue<Session>;
  /** The name of an account whose session has ended, until its owner has been told. */
  lapsed: StoredValue<string>;
}

export interface Connection extends ConnectionOptions {
  /** Sends no token. */
  anonymous: Api;
  /** Calls as whoever is here. If the server refuses a guest's token, once more as a new guest. */
  call: <Answer>(request: (api: Api) => Promise<Answer>) => Promise<Answer>;
  /** As `call`, but a visitor without a token becomes a guest first. */
  callAsPlayer: Connection['call'];
  /** Goes on as somebody else, or as nobody. */
  switchTo: (session: Session | undefined) => void;
  /** Forgets a token that the server has refused, unless another has taken its place. */
  drop: (token: string) => void;
}

/** A stored session may be older than the `guest` field, and is then a guest's. */
export const isAccount = (player: Partial<Player> | undefined): boolean => player?.guest === false;

export function createConnection(options: ConnectionOptions): Connection {
  const { baseUrl, session, lapsed } = options;
  const anonymous = createApi({ baseUrl });
  const api = createApi({ baseUrl, token: () => session.get()?.token });
  let arriving: Promise<void> | undefined;

  function switchTo(next: Session | undefined): void {
    session.set(next);
    lapsed.set(undefined);
  }

  function drop(token: string): void {
    const current = session.get();
    if (current?.token !== token) return;
    if (isAccount(current.player)) lapsed.set(current.player.name);
    session.set(undefined);
  }

  /** Calls that need a guest at the same moment share one. An account's owner is asked first. */
  async function ensurePlayer(): Promise<void> {
    if (session.get() || lapsed.get()) return;
    await (arriving ??= anonymous
      .createGuest()
      .then(switchTo)
      .finally(() => (arriving = undefined)));
  }

  const call: Connection['call'] = async (request) => {
    const used = session.get();
    try {
      return await request(api);
    } catch (error) {
      if (codeOf(error) !== 'unauthenticated' || !used) throw error;
      drop(used.token);
      await ensurePlayer();
      if (!session.get()) throw error;
      return request(api);
    }
  };

  return {
    ...options,
    anonymous,
    call,
    async callAsPlayer(request) {
      await ensurePlayer();
      return call(request);
    },
    switchTo,
    drop,
  };
}
