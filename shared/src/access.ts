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

/** Why a site keeps something to its accounts. */
export const doorFaults = ['guests-off', 'invited-only', 'private-data'] as const;
export type DoorFault = (typeof doorFaults)[number];

export const signUpFaults = [
  'sign-up-closed',
  'invitation-needed',
  'invitation-unknown',
  'invitation-used',
  'invitation-expired',
  'invitation-withdrawn',
] as const;
export type SignUpFault = (typeof signUpFaults)[number];

/** Why no guest or no account was made. */
export const entryFaults = ['code-needed', 'wrong-code', ...signUpFaults] as const;

/**
 * Whom something lets in besides accounts, which no setting keeps out of anything.
 *
 * - `anybody`: in every mode. It is for the ways in.
 * - `visitors`: what a link leads to. It closes once there are neither guests nor public data.
 * - `players`: guests too, however they came in.
 * - `hosts`: it gives out a link, which would let an invited guest bring in further strangers.
 * - `readers`: what others have played.
 * - `browsers`: the lists of what is going on. They hold codes, which are an invited guest's key.
 * - `accounts`: nobody else, once the site is closed in any way.
 */
export type Audience =
  'anybody' | 'visitors' | 'players' | 'hosts' | 'readers' | 'browsers' | 'accounts';

/** Why the audience takes in no guest, or with `isGuest` false, nobody without a token. */
export function doorFaultFor(
  { guests, publicData }: Access,
  audience: Audience,
  isGuest: boolean,
): DoorFault | undefined {
  const off = guests === 'off' ? 'guests-off' : undefined;
  const invited = guests === 'invited' ? 'invited-only' : undefined;
  const hidden = publicData ? undefined : 'private-data';
  if (audience === 'anybody') return undefined;
  if (isGuest && off) return off;
  const faults: Record<typeof audience, DoorFault | undefined> = {
    visitors: hidden && off,
    players: off,
    hosts: off ?? invited,
    readers: hidden,
    browsers: hidden ?? invited,
    accounts: off ?? invited ?? hidden,
  };
  return faults[audience];
}
