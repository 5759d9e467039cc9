import type { Traits } from '../registry';

export const oddsAndEvensTraits = { tiebreakOnly: true } satisfies Traits<'odds-and-evens'>;
