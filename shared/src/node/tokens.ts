import { subtle } from 'node:crypto';
import { jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { playerSchema, type Player } from '../contracts/player';

/** Signed tokens. The audience keeps a player's token from passing for a service's, and back. */
export interface Tokens {
  forPlayer(player: Player): Promise<string>;
  forService(): Promise<string>;
  /** Null for a token that is forged, expired or not a player's. */
  playerOf(token: string): Promise<Player | null>;
  isService(token: string): Promise<boolean>;
}

export function createTokens(secret: string): Tokens {
  const key = subtle.importKey(
    'raw',
    Buffer.from(secret),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign', 'verify'],
  );

  const sign = async (claims: JWTPayload, lifetime: string): Promise<string> =>
    new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .setIssuedAt()
      .setExpirationTime(lifetime)
      .sign(await key);

  async function verify(token: string, audience: string): Promise<JWTPayload | null> {
    try {
      return (await jwtVerify(token, await key, { audience, algorithms: ['HS256'] })).payload;
    } catch {
      return null;
    }
  }

  return {
    forPlayer: ({ id, name }) => sign({ aud: 'player', sub: id, name }, '1 year'),
    forService: () => sign({ aud: 'service' }, '5 minutes'),
    async playerOf(token) {
      const claims = await verify(token, 'player');
      return playerSchema.safeParse({ id: claims?.sub, name: claims?.name }).data ?? null;
    },
    isService: async (token) => (await verify(token, 'service')) !== null,
  };
}
