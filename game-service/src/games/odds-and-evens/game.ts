import { oddsAndEvensContract } from '@reverse-hangman/shared/games/odds-and-evens/contract';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import { ok } from '@reverse-hangman/shared/result';
import type { DefinitionOf } from '../game';
import { pick } from '../random';
import { showdownRules, type Showdown } from '../showdown';
import { otherSeat } from '../two-seats';

type Setup = Pick<SettingsOf<'odds-and-evens'>, 'odds'>;

export const oddsAndEvens: DefinitionOf<'odds-and-evens', Showdown<Setup, 1 | 2>, Setup> = {
  contract: oddsAndEvensContract,
  seats: { least: 2, most: 2 },
  teamSize: 1,
  rules: showdownRules({
    choiceIn: (move) => move.fingers,
    winnerOf: ([first, second], { odds }) => ((first + second) % 2 === 1 ? odds : otherSeat(odds)),
  }),
  toSetup: ({ odds }) => ok({ odds }),
  toAction: ok,
  computerMove: (_view, { random }) => ({ type: 'show', fingers: pick([1, 2] as const, random) }),
  facts: () => ({ score: null, rounds: [] }),
};
