import type * as z from 'zod';
import { ghostContract } from './ghost/contract';
import { hangmanContract } from './hangman/contract';
import { hashiContract } from './hashi/contract';
import { oddsAndEvensContract } from './odds-and-evens/contract';
import { reverseHangmanContract } from './reverse-hangman/contract';
import { rockPaperScissorsContract } from './rock-paper-scissors/contract';

export const gameContracts = {
  'reverse-hangman': reverseHangmanContract,
  hangman: hangmanContract,
  ghost: ghostContract,
  hashi: hashiContract,
  'rock-paper-scissors': rockPaperScissorsContract,
  'odds-and-evens': oddsAndEvensContract,
};

type Contracts = typeof gameContracts;

export type GameKind = keyof Contracts;
export type SettingsOf<Kind extends GameKind> = z.infer<Contracts[Kind]['settings']>;
export type MoveOf<Kind extends GameKind> = z.infer<Contracts[Kind]['move']>;
export type ViewOf<Kind extends GameKind> = z.infer<Contracts[Kind]['view']>;

export const gameKinds = Object.keys(gameContracts) as GameKind[];

/** What every part needs to know of a game besides its contract. A game may have none of them. */
export interface Traits<Kind extends GameKind> {
  /** It is played with a dictionary, which its `dictionary` setting names. */
  words?: {
    /** Whether it can be played with a word, given as its folded letters. */
    suits: (letters: string) => boolean;
    /** Where a person's word must be: in the `list`, there or in the outside `dictionary`, or `nowhere`. */
    foundIn: 'list' | 'dictionary' | 'nowhere';
  };
  /** It has a queue and a rating. These settings take the place of the defaults. */
  ranked?: Partial<SettingsOf<Kind>>;
  /** It has a daily challenge, in which the most or the fewest points are best. */
  daily?: { best: 'most' | 'fewest'; settings: Partial<SettingsOf<Kind>> };
  /** Many can play the same word or board of it, each alone. */
  challenge?: true;
  /** It has puzzles: positions with one move to find. */
  puzzles?: true;
  /** It can be played with days for a turn. */
  slow?: true;
  /** It is played on a board against the clock, by up to so many. Its games have a `board`. */
  race?: { seats: number };
  /** The website offers it within another game alone, and shows no records of it. */
  tiebreakOnly?: true;
}
