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
