import { drawingIn, type Drawing } from '@reverse-hangman/shared/games/drawing';
import { drawing } from '../../platform/preferences';
import { useStored } from '../../platform/storage/use-stored';

/**
 * The player's own choice, or else that of a game's settings. It is also the `context` of the
 * texts that speak of the gallows.
 */
export const useDrawing = (settings: Record<string, unknown> = {}): Drawing =>
  useStored(drawing) ?? drawingIn(settings);
