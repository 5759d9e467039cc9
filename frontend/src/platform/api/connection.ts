import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { Live } from '@reverse-hangman/shared/client/live';
import { codeOf, waitToRetry } from '@reverse-hangman/shared/client/retry';
import type { Player, Session } from '@reverse-hangman/shared/contracts/player';
import type { StoredValue } from '../storage/stored-value';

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
  /** The guest who was here before an account signed in, and is back when that has gone. */
  waiting: StoredValue<Session>;
  /** Which token the server's cookie was last given. Without this, storage is new or was cleared. */
  kept: StoredValue<{ tail?: string; at?: number }>;
  /** For a new guest. The server's own names are English. */
  guestName?: () => string;
  /** The code of the room, challenge or tournament at whose door a new guest stands. */
  guestCode?: () => string | undefined;
}

export interface Connection extends ConnectionOptions {
  /** Sends no token. */
  anonymous: Api;
  /** Sends that session's token, and leaves a refusal to the caller. */
  apiOf: (session: Session | undefined) => Api;
  /** Calls as whoever is here. If the server refuses a guest's token, again as another guest. */
  call: <Answer>(request: (api: Api) => Promise<Answer>) => Promise<Answer>;
  /** As `call`, but a visitor without a token becomes a guest first. */
  callAsPlayer: Connection['call'];
  /**
   * For a change that ends a token, and is safe to repeat: it is sent again if no answer comes, and
   * other calls' refusals meanwhile sign nobody out.
   */
  settle: (session: Session | undefined, change: (api: Api) => Promise<void>) => Promise<void>;
  /** Brings back whom the server's cookies have kept, if this browser has forgotten them. */
  restore: () => Promise<void>;
  /** Goes on as somebody else. With nobody, as the guest who waits, if any. */
  switchTo: (session: Session | undefined) => void;
  /** Forgets a token that the server has refused, unless another has taken its place. */
  drop: (token: string) => void;
  /** Only around a game on this device, where it takes the socket's place. */
  device?: Live;
}

export const isAccount = (player: Player | undefined): boolean => player?.guest === false;

const repeats = 2;

export function createConnection(options: ConnectionOptions): Connection {
  const { baseUrl, session, lapsed, setAside, waiting, kept } = options;
  const anonymous = createApi({ baseUrl });
  const api = createApi({ baseUrl, token: () => session.get()?.token });
  const refused = new Set<string>();
  let arriving: Promise<void> | undefined;
  let restoring: Promise<void> | undefined;
  let settling = 0;

  const apiOf: Connection['apiOf'] = (one) => createApi({ baseUrl, token: () => one?.token });

  function switchTo(wanted: Session | undefined): void {
    const current = session.get();
    const next = wanted ?? waiting.get();
    if (current?.player.guest && isAccount(next?.player)) waiting.set(current);
    if (waiting.get()?.player.id === next?.player.id) waiting.set(undefined);
    session.set(next);
    if (lapsed.get() !== undefined) lapsed.set(undefined);
  }

  lapsed.subscribe(() => {
    if (!lapsed.get() && !session.get() && waiting.get()) switchTo(undefined);
  });

  async function restore(): Promise<void> {
    if (session.get() || lapsed.get() || kept.get()) return;
    await (restoring ??= anonymous('GET /cookies')
      .then(({ guest, formerGuest, account }) => {
        kept.set({});
        if (session.get()) return;
        waiting.set(guest ?? formerGuest ?? waiting.get());
        switchTo(account ?? undefined);
      })
      .finally(() => (restoring = undefined)));
  }

  async function settle(
    used: Session | undefined,
    change: (api: Api) => Promise<void>,
  ): Promise<void> {
    settling++;
    try {
      for (let failures = 0; ; failures++) {
        try {
          await change(apiOf(used));
          return;
        } catch (error) {
          if (codeOf(error) !== 'service-unavailable' || failures === repeats) throw error;
          await waitToRetry(failures);
        }
      }
    } finally {
      settling--;
    }
  }

  function drop(token: string): void {
    const current = session.get();
    if (current?.token !== token || settling > 0) return;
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
    await restore();
    if (session.get() || lapsed.get()) return;
    await (arriving ??= anonymous('POST /guests', {
      body: { name: options.guestName?.(), code: options.guestCode?.() },
    })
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
    apiOf,
    call,
    settle,
    restore,
    async callAsPlayer(request) {
      await ensurePlayer();
      return call(request);
    },
    switchTo,
    drop,
  };
}
