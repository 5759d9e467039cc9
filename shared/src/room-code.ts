/** No vowels, so that a code spells no word, and no two characters that look alike. */
export const roomCodeCharacters = 'CDFHJKMNPRTVWX3479';
export const roomCodeLength = 6;

/** A code as people type it: in any case, with spaces or hyphens. */
export const normaliseRoomCode = (typed: string): string =>
  typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
