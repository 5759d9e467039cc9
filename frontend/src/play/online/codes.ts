import { normaliseCode, pathOf, type LinkType } from '@reverse-hangman/shared/codes';

/** The server knows a link only if it has a PUBLIC_URL. */
export const linkTo = (
  type: LinkType,
  { link, code }: { link: string | null; code: string },
): string => link ?? new URL(`.${pathOf(type, code)}`, document.baseURI).href;

/** What to type into a browser, to get to the box for a code. */
export const siteOf = (link: string): string => link.replace(/^https?:\/\/|\/\w+\/\w+$/g, '');

/** In two halves, as one would read it out. */
export const spacedCode = (code: string): string =>
  `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

/** The code in what was typed, or in a pasted link to a challenge, a tournament, a room or its game. */
export const codeIn = (typed: string): string =>
  normaliseCode(/(?:rooms\/|\/[ct]\/|[?&]room=)(\w[\w-]*)/i.exec(typed)?.[1] ?? typed);
