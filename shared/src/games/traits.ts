// The registry that a browser can afford: unlike that of the contracts, it needs no zod.
import { ghostTraits } from './ghost/traits';
import { hangmanTraits } from './hangman/traits';
import { hashiTraits } from './hashi/traits';
import { oddsAndEvensTraits } from './odds-and-evens/traits';
import type { GameKind, SettingsOf } from './registry';
import { reverseHangmanTraits } from './reverse-hangman/traits';
import { rockPaperScissorsTraits } from './rock-paper-scissors/traits';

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
  daily?: { best: 'most' | 'fewest' };
  /** It is played on a board against the clock, by up to so many. Its games have a `board`. */
  race?: { seats: number };
  /** The website offers it within another game alone, and shows no records of it. */
  tiebreakOnly?: true;
}

export const gameTraits = {
  'reverse-hangman': reverseHangmanTraits,
  hangman: hangmanTraits,
  ghost: ghostTraits,
  hashi: hashiTraits,
  'rock-paper-scissors': rockPaperScissorsTraits,
  'odds-and-evens': oddsAndEvensTraits,
} satisfies { [Kind in GameKind]: Traits<Kind> };

type Trait = keyof Traits<GameKind>;

export type KindWith<Name extends Trait> = {
  [Kind in GameKind]: Name extends keyof (typeof gameTraits)[Kind] ? Kind : never;
}[GameKind];

export const hasTrait = <Name extends Trait>(kind: GameKind, name: Name): kind is KindWith<Name> =>
  name in gameTraits[kind];

type Some<Kind> = readonly [Kind, ...Kind[]];

const kindsThat = <Kind>(test: (kind: GameKind) => boolean): Some<Kind> =>
  (Object.keys(gameTraits) as GameKind[]).filter(test) as [Kind, ...Kind[]];

/** In the order of the registry, as is `kindsWithout`. */
export const kindsWith = <Name extends Trait>(name: Name): Some<KindWith<Name>> =>
  kindsThat((kind) => hasTrait(kind, name));

export const kindsWithout = <Name extends Trait>(
  name: Name,
): Some<Exclude<GameKind, KindWith<Name>>> => kindsThat((kind) => !hasTrait(kind, name));
