// The registry that a browser can afford: unlike that of the contracts, it needs no zod.
import { ghostTraits } from './ghost/traits';
import { hangmanTraits } from './hangman/traits';
import { hashiTraits } from './hashi/traits';
import { oddsAndEvensTraits } from './odds-and-evens/traits';
import type { GameKind, Traits } from './registry';
import { reverseHangmanTraits } from './reverse-hangman/traits';
import { rockPaperScissorsTraits } from './rock-paper-scissors/traits';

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
