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
