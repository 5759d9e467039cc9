// A personal token is signed as a session's is, and ends as one does. Its row only lists it.
import { createHash, randomUUID } from 'node:crypto';
import type {
  IssuedToken,
  NewPersonalToken,
  PersonalToken,
} from '@reverse-hangman/shared/contracts/personal-token';
import { limits } from '@reverse-hangman/shared/limits';
import { badToken } from '@reverse-hangman/shared/node/callers';
import {
  sessionKey,
  tokenLifetimeMs,
  type Identity,
  type Tokens,
} from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { PersonalScope } from '@reverse-hangman/shared/scopes';
import { playerOf } from '../accounts/player';
import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';

interface PersonalTokens {
  /** With a key, the same request from the same session gives the same token while that works. */
  issue(owner: Identity, request: NewPersonalToken, key?: string): Promise<IssuedToken>;
  /** Those that work, the newest first. */
  list(playerId: string): Promise<PersonalToken[]>;
  end(playerId: string, id: string): Promise<void>;
}

type Held = Required<Identity> & { name: string };

const present = ({ sessionId, name, scope, signedInAt, expiresAt }: Held): PersonalToken => ({
  id: sessionId,
  name,
  scope,
  createdAt: new Date(signedInAt).toISOString(),
  expiresAt: new Date(expiresAt).toISOString(),
});

const idFor = ({ sessionId }: Identity, { name, scope }: NewPersonalToken, key: string): string =>
  createHash('sha256')
    .update(JSON.stringify([sessionId, name, scope, key]))
    .digest('hex')
    .slice(0, 32);

const tooMany = (): ProblemError =>
  new ProblemError('forbidden', `You have ${limits.personalTokens} tokens. End one of them first.`);

export function createPersonalTokens({ database, write }: Archive, tokens: Tokens): PersonalTokens {
  /** A row outlives its token after a new password, a ban, a restore or a year. */
  async function workingOf(connection: Connection, playerId: string): Promise<Held[]> {
    const rows = await connection.apiToken.findMany({
      where: { playerId },
      include: { account: true },
      orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    });
    return rows
      .filter(({ generation, account }) => generation === account.generation)
      .map((row): Held => ({
        name: row.name,
        player: playerOf(row.account),
        sessionId: row.id,
        scope: row.scope as PersonalScope,
        generation: row.generation,
        signedInAt: row.createdAt.getTime(),
        expiresAt: row.expiresAt.getTime(),
      }))
      .filter((held) => !tokens.hasEnded(held));
  }

  async function add(
    transaction: Connection,
    { player, generation }: Identity,
    request: NewPersonalToken,
    wantedId: string,
  ): Promise<Held> {
    const playerId = player.id;
    // The session may have ended a moment ago, at another replica.
    if (!(await transaction.account.findUnique({ where: { id: playerId, generation } })))
      throw badToken();
    const working = await workingOf(transaction, playerId);
    const earlier = working.find(({ sessionId }) => sessionId === wantedId);
    if (earlier) return earlier;
    if (working.length >= limits.personalTokens) throw tooMany();

    const isSpent = await transaction.revocation.count({ where: { key: sessionKey(wantedId) } });
    const id = isSpent ? randomUUID() : wantedId;
    const [signedInAt, expiresAt] = [tokens.signInTime(), Date.now() + tokenLifetimeMs];
    const notIn = working.map(({ sessionId }) => sessionId);
    await transaction.apiToken.deleteMany({ where: { playerId, id: { notIn } } });
    await transaction.apiToken.create({
      data: {
        ...request,
        id,
        playerId,
        generation,
        createdAt: new Date(signedInAt),
        expiresAt: new Date(expiresAt),
      },
    });
    return { ...request, player, sessionId: id, generation, signedInAt, expiresAt };
  }

  return {
    async issue(owner, request, key) {
      const id = key === undefined ? randomUUID() : idFor(owner, request, key);
      const held = await write((transaction) => add(transaction, owner, request, id));
      return { ...present(held), token: await tokens.forProgram(held) };
    },

    list: async (playerId) => (await workingOf(database, playerId)).map(present),

    async end(playerId, id) {
      const key = sessionKey(id);
      await write(async (transaction) => {
        const working = await workingOf(transaction, playerId);
        if (!working.some(({ sessionId }) => sessionId === id))
          throw new ProblemError('not-found', 'You have no such token. It may have ended already.');
        await transaction.apiToken.delete({ where: { id } });
        await transaction.revocation.create({ data: { key, at: new Date() } });
      });
      tokens.revoke([key]);
    },
  };
}
