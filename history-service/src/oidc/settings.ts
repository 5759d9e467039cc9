import { httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import * as z from 'zod';

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function isIssuer(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password, search, hash } = new URL(text);
  const isSafe = protocol === 'https:' || (protocol === 'http:' && loopback.test(hostname));
  return isSafe && username + password + search + hash === '';
}

export const oidcSettings = z.object({
  /** Without it, the provider sends a visitor back to the address by which they came. */
  PUBLIC_URL: httpUrlSetting().optional(),
  OIDC_ISSUER: z
    .string()
    .refine(isIssuer, 'must be an https:// address without a query, or http:// on localhost')
    // With this in it, openid-client would not check that the provider is the issuer.
    .refine(
      (url) => !url.includes('/.well-known/'),
      'must leave out /.well-known/ and what follows',
    )
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}]{1,40}$/u, 'must be one line of 1 to 40 characters')
    .optional(),
  OIDC_SIGN_UP: z.enum(['same', 'open'], 'must be "same" or "open"').optional(),
});
export type OidcSettings = z.infer<typeof oidcSettings>;

export interface ProviderSettings {
  issuer: URL;
  clientId: string;
  clientSecret: string;
  /** What the sign-in button calls it. */
  name: string;
}

const needed = ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'] as const;

/** Null if the host has set no provider. Half of one stops the start. */
export function providerIn(settings: OidcSettings): ProviderSettings | null {
  const { OIDC_ISSUER, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = settings;
  if (OIDC_ISSUER && clientId && clientSecret) {
    const issuer = new URL(OIDC_ISSUER);
    return { issuer, clientId, clientSecret, name: settings.OIDC_NAME ?? issuer.hostname };
  }
  const given = [...needed, 'OIDC_NAME', 'OIDC_SIGN_UP'] as const;
  const set = given.find((name) => settings[name]);
  if (!set) return null;
  const missing = new Intl.ListFormat('en-GB').format(needed.filter((name) => !settings[name]));
  throw new StartupError(`${set} is set, so ${missing} must be set too.`);
}
