import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createTokens, type Tokens } from '@reverse-hangman/shared/node/tokens';
import { pick, type Random } from '../../game-service/src/games/random';
import { tagOf, type Population } from './games';

/** What a filled database holds. The ids are those of its first copy of the year. */
export interface Contents {
  copies: number;
  people: Population;
  gameIds: string[];
}

/** A history-service that runs on a filled database. */
export interface Site extends Contents {
  /** With no slash at its end. */
  url: string;
  tokens: Tokens;
  residentMb(): number;
  stop(): Promise<void>;
}

/** One of these ids, in any of the copies. */
export const anyOf = ({ copies }: Contents, ids: string[], random: Random): string =>
  pick(ids, random).replace(tagOf(0), tagOf(Math.floor(random() * copies)));

/** Runs the built history-service alone, on loopback. */
export async function startSite(settings: object, contents: Contents): Promise<Site> {
  const AUTH_SECRET = randomUUID();
  const child = spawn(process.execPath, ['dist/history-service.js'], {
    env: { ...settings, AUTH_SECRET, PORT: '0', RATE_LIMIT: 'off', LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = (await Promise.race([once(child.stdout, 'data'), exited])) as unknown[];
  const url = /http\S+/.exec(String(line))?.[0];
  if (!url) throw new Error('history-service did not start.');
  return {
    ...contents,
    url,
    tokens: createTokens(AUTH_SECRET),
    residentMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
