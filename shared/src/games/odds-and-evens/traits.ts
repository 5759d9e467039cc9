import type { Traits } from '../traits';

export const oddsAndEvensTraits = { tiebreakOnly: true } satisfies Traits<'odds-and-evens'>;
