import type { Level } from '@reverse-hangman/shared/games/levels';
import { remarkOn, type Mood } from '@reverse-hangman/shared/games/hangman/villain/remarks';
import type { TFunction } from 'i18next';
import { inSentence, letterName } from '../../../play/letters/writing';
import { villainIn, type Hangman } from '../game/game';

export interface Speech {
  level: Level;
  mood: Mood;
  line: string;
}

/** What the villain says as the game stands, if he is in it. */
export function speechIn(t: TFunction, game: Hangman): Speech | undefined {
  const level = villainIn(game);
  if (!level) return undefined;
  const { mood, key, values } = remarkOn({ gameId: game.id, level, view: game.view });
  const line = t(key, {
    defaultValue: '',
    letter: letterName(values.letter, game.view.language),
    word: inSentence(values.word),
  });
  return { level, mood, line };
}

export const readingMs = ({ line }: Speech): number => 1300 + 38 * line.length;
