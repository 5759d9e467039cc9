import { ProblemError } from './problems';

/** What a token may do. Each scope allows all that those before it do. */
const scopes = ['read', 'play', 'session'] as const;
export type Scope = (typeof scopes)[number];

/** Those that a personal token can have. */
export const personalScopes = ['read', 'play'] as const;
export type PersonalScope = (typeof personalScopes)[number];

/** Unless a route says otherwise, a GET reads and anything else plays. */
export const scopeOf = (call: string, route: { scope?: Scope }): Scope =>
  route.scope ?? (call.startsWith('GET ') ? 'read' : 'play');

export function requireScope(held: Scope | undefined, needed: Scope): void {
  if (scopes.indexOf(held ?? 'session') >= scopes.indexOf(needed)) return;
  throw new ProblemError(
    'forbidden',
    needed === 'play'
      ? 'This token can only read. Make one with the scope "play".'
      : 'A personal token cannot manage the account. Sign in with the password.',
  );
}
