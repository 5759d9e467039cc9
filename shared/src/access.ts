// Who may come in: the host's choices, and the refusals that follow from them.

export const signUpModes = ['open', 'invite', 'closed'] as const;
export const guestModes = ['on', 'invited', 'off'] as const;

export interface Access {
  signUp: (typeof signUpModes)[number];
  /** `invited`: only with the code of a room, a challenge or a tournament. */
  guests: (typeof guestModes)[number];
  /** False keeps history, statistics, profiles and the public lists to accounts. */
  publicData: boolean;
}

export const openAccess: Access = { signUp: 'open', guests: 'on', publicData: true };

/** `anybody` in every mode, or `players`: guests too, unless the site takes none. */
export type Audience = 'anybody' | 'players';
