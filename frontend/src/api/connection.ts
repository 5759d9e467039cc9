import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { Player, Session } from '@reverse-hangman/shared/contracts/player';
import type { StoredValue } from '../storage/stored-value';
import { codeOf } from './problems';

interface ConnectionOptions {
  baseUrl: string;
  session: StoredValue<Session>;
  /** The name of an account whose session has ended, until its owner has been told. */
  lapsed: StoredValue<string>;
  /**
   * A guest whose token was refused. That token is their only key to their games, and it works
   * again if the host had merely started on the wrong data, so it is tried before a new one is made.
   */
  setAside: StoredValue<Session>;
  /** For a new guest. The server's own names are English. */
  guestName?: () => string;
}

export interface Connection extends ConnectionOptions {
  /** Sends no token. */
  anonymous: Api;
  /** Calls as whoever is here. If the server refuses a guest's token, again as another guest. */
  call: <Answer>(request: (api: Api) => Promise<Answer>) => Promise<Answer>;
  /** As `call`, but a visitor without a token becomes a guest first. */
  callAsPlayer: Connection['call'];
  /** Goes on as somebody else, or as nobody. */
  switchTo: (session: Session | undefined) => void;
  /** Forgets a token that the server has refused, unless another has taken its place. */
  drop: (token: string) => void;
}

export const isAccount = (player: Player | undefined): boolean => player?.guest === false;

export function createConnection(options: ConnectionOptions): Connection {
  const { baseUrl, session, lapsed, setAside } = options;
  const anonymous = createApi({ baseUrl });
  const api = createApi({ baseUrl, token: () => session.get()?.token });
  const refused = new Set<string>();
  let arriving: Promise<void> | undefined;

  function switchTo(next: Session | undefined): void {
    session.set(next);
    lapsed.set(undefined);
  }

  function drop(token: string): void {
    const current = session.get();
    if (current?.token !== token) return;
    refused.add(token);
    if (isAccount(current.player)) {
      lapsed.set(current.player.name);
      session.set(undefined);
      return;
    }
    const other = setAside.get();
    const isWorthTrying = other !== undefined && !refused.has(other.token);
    if (!other || isWorthTrying) setAside.set(current);
    session.set(isWorthTrying ? other : undefined);
  }

  /** Calls that need a guest at the same moment share one. An account's owner is asked first. */
  async function ensurePlayer(): Promise<void> {
    if (session.get() || lapsed.get()) return;
    await (arriving ??= anonymous
      .createGuest({ name: options.guestName?.() })
      .then((guest) => {
        // Somebody may have signed in meanwhile.
        if (!session.get()) switchTo(guest);
      })
      .finally(() => (arriving = undefined)));
  }

  /** Two retries: one as the guest who was set aside, and one as a new guest. */
  async function call<Answer>(
    request: (api: Api) => Promise<Answer>,
    retries = 2,
  ): Promise<Answer> {
    const used = session.get();
    try {
      return await request(api);
    } catch (error) {
      if (codeOf(error) !== 'unauthenticated' || !used || retries === 0) throw error;
      drop(used.token);
      await ensurePlayer();
      if (!session.get()) throw error;
      return call(request, retries - 1);
    }
  }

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
