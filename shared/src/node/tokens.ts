import { randomUUID, subtle } from 'node:crypto';
import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Player } from '../contracts/player';
import { personalScopes, requireScope, type PersonalScope } from '../scopes';
import { namelessGuest, namelessKey } from './nameless';

/** What a player's token says. */
export interface Identity {
  player: Player;
  /** Shared by the tokens that are renewed from one sign-in. */
  sessionId: string;
  /** Rises when all of a player's tokens are to end. */
  generation: number;
  signedInAt: number;
  expiresAt: number;
  /** Only a personal token has one. A session may do everything. */
  scope?: PersonalScope;
}

/** Signed tokens. The audience keeps a player's token from passing for a service's, and back. */
export interface Tokens {
  forPlayer(player: Player, generation?: number): Promise<string>;
  /** The same identity gives the same token. It cannot be renewed, or kept in a cookie. */
  forProgram(identity: Required<Identity>): Promise<string>;
  /** The `signedInAt` of a token that is made now. */
  signInTime(): number;
  /** The same session for another year. Whatever ends the one token ends the other. */
  renew(identity: Identity): Promise<string>;
  /** As `renew`, but good for nothing except `identifyCookie`. */
  forCookie(identity: Identity): Promise<string>;
  forService(): Promise<string>;
  /** Null for a token that is forged, expired, revoked or not a player's. */
  identify(token: string): Promise<Identity | null>;
  /** As `identify`, but it may have been revoked. */
  read(token: string): Promise<Identity | null>;
  identifyCookie(cookie: string): Promise<Identity | null>;
  /** Whether a token that was good has since expired or been revoked. */
  hasEnded(identity: Identity): boolean;
  /** Ends, in this process, the tokens that these keys stand for. */
  revoke(keys: string[]): void;
  /** Rises whenever `revoke` brings news. */
  revokedCount(): number;
  isService(token: string): Promise<boolean>;
}

export const tokenLifetimeMs = 365 * 86_400_000;

const serviceTokenLifetimeMs = 300_000;
const serviceTokenUseMs = 30_000;
const serviceTokensKept = 1000;

/** Enough for the few calls that a player makes in a row. */
const identitiesKept = 4096;

export const sessionKey = (sessionId: string): string => `session ${sessionId}`;
export const generationKey = (playerId: string, generation: number): string =>
  `player ${playerId} ${generation}`;
/** Ends every generation below this one, also those that a restored database has never heard of. */
export const floorKey = (playerId: string, generation: number): string =>
  `floor ${playerId} ${generation}`;
const floorPattern = /^floor (.+) (\d+)$/;
/** Ends the sessions that an account, or `everybody` with one, began between two times. */
export const signInsKey = (playerId: string, from: number, to: number): string =>
  `sign-ins ${playerId} ${from} ${to}`;
export const everybody = '*';
const signInsPattern = /^sign-ins (.+) (\d+) (\d+)$/;

/** Whose tokens a key ends, unless it is for one session. */
export const playerIn = (key: string): string => key.split(' ')[1] ?? '';

const playerClaims = z
  .object({
    sub: z.string(),
    name: z.string(),
    guest: z.boolean(),
    bot: z.literal(true).optional(),
    scope: z.enum(personalScopes).optional(),
    jti: z.string(),
    gen: z.int(),
    since: z.number().optional(),
    exp: z.number(),
  })
  .transform(({ sub, name, guest, bot, scope, jti, gen, since, exp }): Identity => ({
    player: { id: sub, name, guest, ...(bot && { bot }) },
    sessionId: jti,
    generation: gen,
    signedInAt: since ?? exp * 1000 - tokenLifetimeMs,
    expiresAt: exp * 1000,
    ...(scope && { scope }),
  }));

function claimsOf(identity: Omit<Identity, 'expiresAt'>): JWTPayload {
  const { player, sessionId, generation, signedInAt, scope } = identity;
  const { id, name, guest, bot } = player;
  return { sub: id, name, guest, bot, scope, jti: sessionId, gen: generation, since: signedInAt };
}

export function createTokens(secret: string): Tokens {
  const key = subtle.importKey(
    'raw',
    Buffer.from(secret),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign', 'verify'],
  );
  const revoked = new Set<string>();
  /** By player: the lowest generation that still counts. */
  const floors = new Map<string, number>();
  /** By account, or for `everybody`. */
  const endedSignIns = new Map<string, { from: number; to: number }[]>();
  /** Keeps new sessions clear of those times, even if the clock was ahead when they were taken. */
  let firstSignIn = 0;
  let own: { token: Promise<string>; signedAt: number } | null = null;
  /** Of the services' tokens that have been verified, in seconds since 1970. */
  const serviceExpiries = new Map<string, number>();
  const verified = new LRUCache<string, Identity>({ max: identitiesKept });

  const sign = async (claims: JWTPayload, expiresAt: number): Promise<string> =>
    new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime(new Date(expiresAt))
      .sign(await key);

  async function verify(token: string, audience: string | string[]): Promise<JWTPayload | null> {
    try {
      return (await jwtVerify(token, await key, { audience, algorithms: ['HS256'] })).payload;
    } catch {
      return null;
    }
  }

  async function signSession(aud: string, identity: Omit<Identity, 'expiresAt'>): Promise<string> {
    requireScope(identity.scope, 'session');
    return sign({ aud, ...claimsOf(identity) }, Date.now() + tokenLifetimeMs);
  }

  const signInTime = (): number => Math.max(Date.now(), firstSignIn);

  const isAmongEnded = (who: string, time: number): boolean =>
    endedSignIns.get(who)?.some(({ from, to }) => from <= time && time <= to) ?? false;

  const hasEnded = ({ player, sessionId, generation, signedInAt, expiresAt }: Identity): boolean =>
    expiresAt <= Date.now() ||
    generation < (floors.get(player.id) ?? 0) ||
    revoked.has(sessionKey(sessionId)) ||
    revoked.has(generationKey(player.id, generation)) ||
    (!player.guest && (isAmongEnded(everybody, signedInAt) || isAmongEnded(player.id, signedInAt)));

  function named(identity: Identity): Identity {
    const { id, guest } = identity.player;
    const isNameless = guest && revoked.has(namelessKey(id));
    return isNameless ? { ...identity, player: namelessGuest(id) } : identity;
  }

  const unlessEnded = (identity?: Identity | null): Identity | null =>
    identity && !hasEnded(identity) ? named(identity) : null;

  async function read(token: string): Promise<Identity | null> {
    const identity =
      verified.get(token) ??
      playerClaims.safeParse(await verify(token, ['player', 'program'])).data;
    verified.set(token, identity);
    return identity && identity.expiresAt > Date.now() ? named(identity) : null;
  }

  return {
    forPlayer: (player, generation = 0) =>
      signSession('player', {
        player,
        sessionId: randomUUID(),
        generation,
        signedInAt: signInTime(),
      }),
    forProgram: (identity) => sign({ aud: 'program', ...claimsOf(identity) }, identity.expiresAt),
    signInTime,
    renew: (identity) => signSession('player', identity),
    forCookie: (identity) => signSession('cookie', identity),
    forService() {
      if (!own || Math.abs(Date.now() - own.signedAt) > serviceTokenUseMs)
        own = {
          token: sign({ aud: 'service' }, Date.now() + serviceTokenLifetimeMs),
          signedAt: Date.now(),
        };
      return own.token;
    },
    read,
    identify: async (token) => unlessEnded(await read(token)),
    identifyCookie: async (cookie) =>
      unlessEnded(playerClaims.safeParse(await verify(cookie, 'cookie')).data),
    hasEnded,
    revoke(keys) {
      for (const one of keys) {
        if (revoked.has(one)) continue;
        revoked.add(one);
        const [, playerId, floor] = floorPattern.exec(one) ?? [];
        if (playerId) floors.set(playerId, Math.max(Number(floor), floors.get(playerId) ?? 0));
        const [, who, from, to] = signInsPattern.exec(one) ?? [];
        if (!who) continue;
        const span = { from: Number(from), to: Number(to) };
        endedSignIns.set(who, [...(endedSignIns.get(who) ?? []), span]);
        firstSignIn = Math.max(firstSignIn, span.to + 1);
      }
    },
    revokedCount: () => revoked.size,
    async isService(token) {
      const expiry = serviceExpiries.get(token) ?? (await verify(token, 'service'))?.exp;
      if (expiry === undefined) return false;
      if (serviceExpiries.size >= serviceTokensKept) serviceExpiries.clear();
      serviceExpiries.set(token, expiry);
      return expiry * 1000 > Date.now();
    },
  };
}
