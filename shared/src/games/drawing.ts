// Which picture goes with a round of Reverse Hangman or Hangman.
import { bundledIds } from '../word-lists';

export const drawings = ['gallows', 'balloon'] as const;
export type Drawing = (typeof drawings)[number];

/** Own lists are mostly played in schools, and those avoid the gallows. */
export function drawingIn({ drawing, dictionary = 'en' }: Record<string, unknown>): Drawing {
  const chosen = drawings.find((one) => one === drawing);
  return chosen ?? (bundledIds.includes(String(dictionary)) ? 'gallows' : 'balloon');
}
