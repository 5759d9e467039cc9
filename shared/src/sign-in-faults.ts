/** Why a visit to the provider has proved nothing. */
export const providerFaults = [
  'oidc-stale',
  'oidc-wrong-state',
  'oidc-denied',
  'oidc-down',
  'oidc-failed',
] as const;
export type ProviderFault = (typeof providerFaults)[number];

export const codeFaults = ['code-wrong', 'code-used', 'code-replaced', 'code-voided'] as const;

/** The `reason` of a refusal that has to do with a provider or a recovery code. */
export const signInFaults = [
  ...providerFaults,
  ...codeFaults,
  'oidc-other-account',
  'oidc-linked-elsewhere',
  'sign-in-again',
  'no-password',
  'banned',
] as const;
export type SignInFault = (typeof signInFaults)[number];
