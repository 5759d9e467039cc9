// The one entry to the rules. Nothing behind it needs Node, so a browser's worker can run them too.
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { GameDefinition } from './game';
import { ghost } from './ghost/game';
import { hangman } from './hangman/game';
import { hashi } from './hashi/game';
import { oddsAndEvens } from './odds-and-evens/game';
import { reverseHangman } from './reverse-hangman/game';
import { rockPaperScissors } from './rock-paper-scissors/game';

export type { GameDefinition, Words } from './game';
export { parseLexicon } from './lexicon';
export { secureRandom } from './random';

export const games: Record<GameKind, GameDefinition> = {
  'reverse-hangman': reverseHangman,
  hangman,
  ghost,
  hashi,
  'rock-paper-scissors': rockPaperScissors,
  'odds-and-evens': oddsAndEvens,
};
