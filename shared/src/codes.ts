// The codes that people type or scan to get to a room, a tournament or a challenge.

/** No vowels, so that a code spells no word, and no two characters that look alike. */
export const codeCharacters = 'CDFHJKMNPRTVWX3479';

const codeTypes = ['room', 'tournament', 'challenge'] as const;
export type CodeType = (typeof codeTypes)[number];

/** A code's length tells what it leads to. Twelve characters give 10^15 codes. */
export const codeLengths: Record<CodeType, number> = { room: 6, tournament: 10, challenge: 12 };

/** A code as people type it: in any case, with spaces or hyphens. */
export const normaliseCode = (typed: string): string =>
  typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();

export const typeOfCode = (code: string): CodeType | undefined =>
  codeTypes.find((type) => codeLengths[type] === code.length);

/** The first part of the path of each one's page. An invitation has an id in place of a code. */
const pages = { room: 'rooms', tournament: 't', challenge: 'c', invitation: 'i' };
export type LinkType = keyof typeof pages;

export const pathOf = (type: LinkType, code: string): string => `/${pages[type]}/${code}`;

/** Null unless the server has been told its own address. */
export const publicLink = (
  publicUrl: string | undefined,
  type: LinkType,
  code: string,
): string | null => (publicUrl === undefined ? null : publicUrl + pathOf(type, code));
