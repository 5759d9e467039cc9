import { createHash } from 'node:crypto';
import type { Api } from '@reverse-hangman/shared/client/api';
import { sessionSchema, type Session } from '@reverse-hangman/shared/contracts/player';
import { readSaved, save } from '../saved';
import { isProblem, printableApi } from './api';

export interface Server {
  /** With no slash at its end. */
  url: string;
  /** The same each time that it is the same server. */
  identity: string;
  /** Whether it runs inside this process. */
  isOwn: boolean;
  close(): Promise<void>;
}

export interface Connection extends Server {
  api: Api;
  session: () => Session;
  rename(name: string): Promise<void>;
}

export interface Visitor {
  name: string | null;
  /** Of a room, for a server that takes no guest without one. */
  code?: string;
  /** An account's personal token. It is never saved. */
  token?: string;
}

async function connectAsAccount(server: Server, token: string): Promise<Connection> {
  const api = printableApi(server.url, () => token);
  const player = await api('GET /me');
  // An account keeps its name.
  return { ...server, api, session: () => ({ token, player }), rename: () => Promise.resolve() };
}

/** Without a token, it signs in as the guest that is kept for this server, or else as a new one. */
export async function connect(server: Server, visitor: Visitor): Promise<Connection> {
  if (visitor.token) return connectAsAccount(server, visitor.token);
  const { name, code } = visitor;
  const file = `guests/${createHash('sha256').update(server.identity).digest('hex').slice(0, 16)}.json`;
  const kept = sessionSchema.safeParse(readSaved(file)).data;
  let token = kept?.token;
  const api = printableApi(server.url, () => token);

  function keep(next: Session): Session {
    token = next.token;
    save(file, next);
    return next;
  }

  async function signIn(wanted: string | undefined): Promise<Session> {
    try {
      // Renaming also renews the token, so a guest who keeps playing never expires.
      if (kept && token)
        return await api('PATCH /guests/me', { body: { name: wanted ?? kept.player.name } });
      return await api('POST /guests', { body: { name: wanted, code } });
    } catch (error) {
      if (token && isProblem(error, 'unauthenticated')) token = undefined;
      else if (wanted && isProblem(error, 'invalid-request')) return signIn(undefined);
      else throw error;
      return signIn(wanted);
    }
  }

  let session = keep(sessionSchema.parse(await signIn(name ?? undefined)));
  return {
    ...server,
    api,
    session: () => session,
    async rename(next) {
      session = keep(await api('PATCH /guests/me', { body: { name: next } }));
    },
  };
}
