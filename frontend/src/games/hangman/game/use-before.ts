import { useState } from 'react';
import type { Hangman, HangmanView } from './game';

/** The view that this page showed before the latest move. */
export function useBefore(game: Hangman): HangmanView | undefined {
  const [shown, setShown] = useState<{ game: Hangman; before?: HangmanView }>({ game });
  if (shown.game.version !== game.version) setShown({ game, before: shown.game.view });
  return shown.before;
}
