import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import { ok } from '@reverse-hangman/shared/result';
import type { DefinitionOf } from '../game';
import { explain } from './explain';
import { isHit } from './round';
import { rules, wrongPhase, type Action } from './rules';
import { propose } from './secret';
import { toSetup, type Setup } from './setup';
import { finalOutcome, type State } from './state';
import { villainGuess } from './villain/villain';
import { chooseWord } from './wordmaster';

function factsOf(state: State): RoundFacts[] {
  const { round } = state.stage;
  const outcome = finalOutcome(state);
  if (!round || !outcome) return [];
  const { secret, guesses } = round;
  return [
    {
      word: secret.word,
      listable: secret.listable,
      wordmasterId: secret.chosenBy,
      guesserId: guesses[0]?.playerId ?? null,
      guesses: guesses.map((guess) => ({ ...guess, hit: isHit(round, guess.letter) })),
      outcome,
      points: outcome === 'solved' ? 1 : 0,
    },
  ];
}

export const hangman: DefinitionOf<'hangman', State, Setup, Action> = {
  contract: hangmanContract,
  seats: { least: 1, most: 2 },
  teamSize: 4,
  rules,
  toSetup,
  checkSettings: (settings, words) => toSetup(settings, words, null),

  async toAction(move, state, words) {
    if (move.type !== 'word') return ok(move);
    if (state.stage.phase !== 'choosing') return wrongPhase(state);
    const proposed = await propose(move.word, state.setup, words);
    return proposed.ok ? ok({ type: 'word', proposal: proposed.value }) : proposed;
  },

  explain,
  computerMove: (view, mind) =>
    view.phase === 'choosing'
      ? { type: 'word', word: chooseWord(mind) }
      : { type: 'guess', ...villainGuess(view, mind) },

  // Time to read what the villain says.
  pauseMs: ({ setup }) => (setup.villain ? 2500 : 0),
  facts: (state) => ({ score: null, rounds: factsOf(state) }),
};
