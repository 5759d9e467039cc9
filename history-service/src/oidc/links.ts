// An account is known by its provider's issuer and subject, and by nothing else that a provider says.
import { createHash } from 'node:crypto';
import type { ProviderLink } from '@reverse-hangman/shared/contracts/ways-in';
import type { Account } from '../database/database';

export const unlinked = { oidc: null, oidcKey: null };

export function columnsFor({ issuer, subject }: ProviderLink): { oidc: string; oidcKey: string } {
  const oidc = JSON.stringify({ issuer, subject });
  return { oidc, oidcKey: createHash('sha256').update(oidc).digest('hex') };
}

export const linkOf = ({ oidc }: Account): ProviderLink | null =>
  oidc === null ? null : (JSON.parse(oidc) as ProviderLink);

/** Microsoft's issuers are the only ones whose path may differ from the address that a host sets. */
const microsoft = /^login\.microsoftonline\.com$|\.b2clogin\.com$/;

/** Whether a link lets its account in while the site has this issuer. */
export function isLinkTo(issuer: URL | undefined, link: ProviderLink | null): boolean {
  if (!issuer || !link) return false;
  const part = microsoft.test(issuer.hostname) ? 'origin' : 'href';
  return URL.parse(link.issuer)?.[part] === issuer[part];
}
