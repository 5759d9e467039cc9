import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { guestModes, signUpModes } from '../access';
import { StartupError } from './startup-error';

export type Environment = Record<string, string | undefined>;

export const httpUrlSetting = (
  rule = 'must be an http:// or https:// address',
): z.ZodType<string, string> =>
  z.url({ protocol: /^https?$/, error: rule }).transform((url) => url.replace(/\/+$/, ''));

export const secretSetting = z.string().min(32, 'must be at least 32 characters long');

export const dataDirSetting = z
  .string()
  .default(() => envPaths('reverse-hangman', { suffix: '' }).data)
  .transform((path) => resolve(path));

const portRule = 'must be a whole number from 0 to 65535';
const proxyRule = 'must be "off" or the number of proxies in front of this server';

/** What every process reads. */
export const serverSettings = z.object({
  PORT: z
    .string()
    .regex(/^\d+$/, portRule)
    .transform(Number)
    .refine((port) => port <= 65535, portRule)
    .default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: httpUrlSetting().optional(),
  BASE_PATH: z
    .string()
    .regex(/^(\/[\w~-][\w.~-]*)*\/?$/, 'must be a path such as /games/')
    .transform((path) => path.replace(/\/?$/, '/'))
    .default('/'),
  TRUST_PROXY: z
    .string()
    .regex(/^(off|\d)$/, proxyRule)
    .transform((hops) => (hops === 'off' ? 0 : Number(hops)))
    .default(0),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://host:6379' }).optional(),
  RATE_LIMIT: z.enum(['on', 'off'], 'must be "on" or "off"').default('on'),
  SITE_NAME: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}]{1,40}$/u, 'must be one line of 1 to 40 characters')
    .default('Reverse Hangman'),
  SIGN_UP: z.enum(signUpModes, 'must be "open", "invite" or "closed"').default('open'),
  GUESTS: z.enum(guestModes, 'must be "on", "invited" or "off"').default('on'),
  PUBLIC_DATA: z.enum(['on', 'off'], 'must be "on" or "off"').default('on'),
  SHUTDOWN_DELAY_SECONDS: z
    .string()
    .regex(/^([1-5]?\d|60)$/, 'must be a whole number from 0 to 60')
    .transform(Number)
    .default(0),
  LOG_LEVEL: z
    .enum(
      ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'],
      'must be trace, debug, info, warn, error, fatal or silent',
    )
    .default('info'),
});
export type ServerSettings = z.infer<typeof serverSettings>;

/** Otherwise the site would work, but every room link and QR code would lead nowhere. */
export function requireMatchingPaths({ PUBLIC_URL, BASE_PATH }: ServerSettings): void {
  if (!PUBLIC_URL) return;
  const { origin, pathname, search, hash } = new URL(PUBLIC_URL);
  if (pathname.replace(/\/?$/, '/') + search + hash === BASE_PATH) return;
  throw new StartupError(
    `PUBLIC_URL must end in BASE_PATH; set it to ${origin}${BASE_PATH}, or BASE_PATH to its path.`,
  );
}

/** Settings that hold a secret can come from a file, as `NAME_FILE`. */
const fileSettings = ['AUTH_SECRET', 'DATABASE_URL', 'REDIS_URL', 'OIDC_CLIENT_SECRET'];

function valueOf(name: string, environment: Environment): string | undefined {
  const file = fileSettings.includes(name) && environment[`${name}_FILE`];
  if (environment[name]) return environment[name];
  if (!file) return undefined;
  try {
    return readFileSync(file, 'utf8').trim();
  } catch {
    throw new StartupError(`${name}_FILE names ${file}, which cannot be read.`);
  }
}

/** An empty variable counts as unset. A message never repeats a value, which may be a secret. */
export function readSettings<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape>,
  environment: Environment,
): z.infer<z.ZodObject<Shape>> {
  const values = Object.fromEntries(
    Object.keys(schema.shape).map((name) => [name, valueOf(name, environment)]),
  );
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;

  const faults = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return values[name] === undefined ? `${name} must be set` : `${name} ${message}`;
  });
  throw new StartupError(`${faults.join('; ')}.`);
}
