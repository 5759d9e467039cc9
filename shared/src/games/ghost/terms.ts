// The terms of Ghost that a client may show before the server has judged anything.

export const minLengths = [3, 4] as const;
export const defaultMinLength = 4;
export const maxGhostRounds = 20;
export const maxGhostSeats = 8;

/** Which words end a round on the way to a longer one, and which the computer heads for. */
export const vocabularies = ['everyday', 'full'] as const;
export type Vocabulary = (typeof vocabularies)[number];
export const defaultVocabulary = 'everyday';

/** In the classic game each loss earns a letter of this, and who has them all is out. */
export const ghostLetters = 'GHOST';

/** `hard` is accepted too, and plays much as `expert` does. */
export const ghostLevels = ['easy', 'medium', 'expert'] as const;

/** How a round is lost. */
export const ghostEndings = ['word', 'dead-end', 'timeout', 'resignation'] as const;
