import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { StartupError } from './startup-error';

export interface RedisAddress extends Pick<RedisOptions, 'username' | 'password' | 'tls'> {
  host: string;
  port: number;
  db: number;
}

const malformed = (): StartupError =>
  new StartupError(
    'REDIS_URL must look like redis://user:password@host:6379/0, with nothing after the database number and any of % / ? # in the password percent-encoded.',
  );

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw malformed();
  }
}

export function parseRedisUrl(text: string): RedisAddress {
  const url = URL.parse(text);
  if (!url?.hostname || !/^(\/\d{0,5})?$/.test(url.pathname + url.search + url.hash))
    throw malformed();
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decode(url.username),
    password: decode(url.password),
    ...(url.protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
  };
}
