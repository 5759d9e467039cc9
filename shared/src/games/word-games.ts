import type { GameKind } from './registry';
import { gameTraits, hasTrait, kindsWith, type KindWith } from './traits';

export const wordGames = kindsWith('words');
export type WordGame = KindWith<'words'>;

export const isWordGame = (kind: GameKind): kind is WordGame => hasTrait(kind, 'words');

const byWordGame = <Value>(valueFor: (game: WordGame) => Value): Record<WordGame, Value> =>
  Object.fromEntries(wordGames.map((game) => [game, valueFor(game)])) as Record<WordGame, Value>;

/** Whether a game can be played with a word, given as its folded letters. */
export const suitsGame = byWordGame((game) => gameTraits[game].words.suits);

export function countSuits(words: Iterable<string>): Record<WordGame, number> {
  const counts = byWordGame(() => 0);
  for (const letters of words) {
    for (const game of wordGames) if (suitsGame[game](letters)) counts[game]++;
  }
  return counts;
}
