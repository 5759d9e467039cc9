import type { Api } from '@reverse-hangman/shared/client/api';
import { sessionSchema, type Session } from '@reverse-hangman/shared/contracts/player';
import { isProblem, printableApi } from './api';
import { barrierIn, type Barrier } from './closed-site';
import { keptFor, type KeptSession } from './kept';

export interface Server {
  /** With no slash at its end. */
  url: string;
  /** The same each time that it is the same server. */
  identity: string;
  /** Whether it runs inside this process. */
  isOwn: boolean;
  close(): Promise<void>;
}

export interface Visitor {
  name: string | null;
  /** Of a room or a challenge, for a server that takes no guest without one. */
  code?: string;
  /** An account's personal token from the environment. It is never saved. */
  token?: string;
}

/** Why nobody can play just now. `lapsed` is an account whose session has ended. */
export type Absence = { why: Barrier | 'signedOut' } | { why: 'lapsed'; name: string };

/** A server, and who is playing on it. */
export interface Connection extends Server {
  api: Api;
  /** The latest one. There is none yet after an absence at the start. */
  session: () => Session;
  /** The account that has signed in on this terminal, and so can sign out. */
  account(): KeptSession | undefined;
  absence(): Absence | undefined;
  /** As the guest that is kept for this server, or a new one. A closed site leaves an absence. */
  enterAsGuest(visitor: Visitor): Promise<void>;
  /** False if the session holds for this visit only, since it cannot be saved. */
  enterAsAccount(session: KeptSession): boolean;
  forgetAccount(): void;
  rename(name: string): Promise<void>;
}

/** Renaming also renews the token, so a guest who keeps playing never expires. */
async function guestSession(url: string, visitor: Visitor, kept?: Session): Promise<Session> {
  const name = visitor.name ?? undefined;
  const api = printableApi(url, () => kept?.token);
  try {
    return await (kept
      ? api('PATCH /guests/me', { body: { name: name ?? kept.player.name } })
      : api('POST /guests', { body: { name, code: visitor.code } }));
  } catch (error) {
    if (kept && isProblem(error, 'unauthenticated')) return guestSession(url, visitor);
    if (name && isProblem(error, 'invalid-request'))
      return guestSession(url, { ...visitor, name: null }, kept);
    throw error;
  }
}

export async function sessionOf(url: string, token: string): Promise<Session> {
  const player = await printableApi(url, () => token)('GET /me');
  return sessionSchema.parse({ token, player });
}

async function renewed(url: string, { token, isPasted }: KeptSession): Promise<KeptSession> {
  if (isPasted) return { ...(await sessionOf(url, token)), isPasted };
  return sessionSchema.parse(await printableApi(url, () => token)('PUT /cookies'));
}

/** Comes in with the visitor's token, or as the account that is kept for this server, or as a guest. */
export async function connect(server: Server, visitor: Visitor): Promise<Connection> {
  const { url, identity } = server;
  const guests = keptFor(identity, 'guests');
  const accounts = keptFor(identity, 'accounts');
  let session: Session | undefined;
  let account = visitor.token ? undefined : accounts.read();
  let absence: Absence | undefined;

  function noteLapse(): void {
    if (account) absence = { why: 'lapsed', name: account.player.name };
  }

  const api = printableApi(url, () => session?.token, noteLapse);

  function keepGuest(guest: Session): void {
    [session, absence] = [guest, undefined];
    guests.save(guest);
  }

  function forgetAccount(): void {
    if (account) accounts.forget();
    [account, absence] = [undefined, { why: 'signedOut' }];
  }

  async function enterAsGuest(who: Visitor): Promise<void> {
    try {
      const guest = sessionSchema.parse(await guestSession(url, who, guests.read()));
      forgetAccount();
      keepGuest(guest);
    } catch (error) {
      const why = barrierIn(error);
      if (!why) throw error;
      absence = { why };
    }
  }

  function enterAsAccount(next: KeptSession): boolean {
    [session, account, absence] = [next, next, undefined];
    return accounts.save(next);
  }

  async function resume(kept: KeptSession): Promise<void> {
    try {
      enterAsAccount(await renewed(url, kept));
    } catch (error) {
      if (!isProblem(error, 'unauthenticated')) throw error;
      noteLapse();
    }
  }

  if (visitor.token) session = await sessionOf(url, visitor.token);
  else await (account ? resume(account) : enterAsGuest(visitor));

  return {
    ...server,
    api,
    session() {
      if (!session) throw new Error('Nobody has come in yet.');
      return session;
    },
    account: () => account,
    absence: () => absence,
    enterAsGuest,
    enterAsAccount,
    forgetAccount,
    rename: async (name) => keepGuest(await api('PATCH /guests/me', { body: { name } })),
  };
}
