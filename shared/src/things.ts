/** What players make, and an admin can close. */
export const thingTypes = ['room', 'challenge', 'tournament', 'invitation', 'list'] as const;
export type ThingType = (typeof thingTypes)[number];

/** Those that can be offered to everybody. */
export const publicThingTypes = ['room', 'tournament', 'invitation'] as const;

/** What an admin can decide about a word of a dictionary. */
export const rulings = ['block', 'allow', 'hide-meaning'] as const;

/** Why a player cannot undo what an admin has done: a problem's `reason`. */
export const moderationFaults = ['taken-down', 'name-taken-away'] as const;
