import { drawingIn, type Drawing } from '@reverse-hangman/shared/games/drawing';
import type { Client } from '../client';
import type { Block } from '../terminal/terminal';
import { bunchOfBalloons, mooredBalloon } from './balloons';
import { drawnGallows, erasedGallows, type Face } from './gallows';

/** The player's own choice, or else that of the settings. Texts take it as their `context`. */
export const drawingFor = ({ options }: Client, settings: Record<string, unknown>): Drawing =>
  options.get().drawing ?? drawingIn(settings);

interface Picture {
  drawing: Drawing;
  face: Face;
  /** Those that the page has for its body. */
  rows: number;
}

/** Reverse Hangman's, with that `share` of the way to freedom behind it. */
export const rescue = (
  { paint }: Client,
  share: number,
  { drawing, face, rows }: Picture,
): Block =>
  drawing === 'balloon'
    ? mooredBalloon(share, face, paint)
    : erasedGallows(share, face, rows, paint);

/** Hangman's. */
export function peril(
  { paint }: Client,
  standing: { lives: number; maxLives: number },
  { drawing, face, rows }: Picture,
): Block {
  if (drawing === 'balloon') return bunchOfBalloons(standing, face, paint);
  return face === 'free'
    ? erasedGallows(1, face, rows, paint)
    : drawnGallows(standing, face, rows, paint);
}
