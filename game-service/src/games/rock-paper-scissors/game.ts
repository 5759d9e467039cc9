import { rockPaperScissorsContract } from '@reverse-hangman/shared/games/rock-paper-scissors/contract';
import { hands, type Hand } from '@reverse-hangman/shared/games/rock-paper-scissors/terms';
import { ok } from '@reverse-hangman/shared/result';
import type { DefinitionOf } from '../game';
import { pick } from '../random';
import { showdownRules, type Showdown } from '../showdown';

const beats: Record<Hand, Hand> = { rock: 'scissors', paper: 'rock', scissors: 'paper' };

export const rockPaperScissors: DefinitionOf<
  'rock-paper-scissors',
  Showdown<object, Hand>,
  object
> = {
  contract: rockPaperScissorsContract,
  seats: { least: 2, most: 2 },
  teamSize: 1,
  rules: showdownRules({
    choiceIn: (move) => move.hand,
    winnerOf([first, second]) {
      if (first === second) return null;
      return beats[first] === second ? 0 : 1;
    },
  }),
  toSetup: () => ok({}),
  toAction: ok,
  computerMove: (_view, { random }) => ({ type: 'throw', hand: pick(hands, random) }),
  facts: () => ({ score: null, rounds: [] }),
};
