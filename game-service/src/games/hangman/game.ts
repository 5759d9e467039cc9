import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import { suitsGame } from '@reverse-hangman/shared/games/word-games';
import { ok } from '@reverse-hangman/shared/result';
import type { DefinitionOf, ComputerContext, Words } from '../game';
import { pick } from '../random';
import { asFarAsPossible } from '../wishes';
import { dealing } from './dealing';
import { allGuesses, isHit } from './round';
import { finalOutcome, rules, wrongPhase, type Action, type State } from './rules';
import { explained, propose } from './secret';
import { toSetup, type Setup } from './setup';
import { villainGuess } from './villain/villain';

/** A word that was dealt from a category has its sense there, or none. */
function explain(_before: State, after: State, words: Words): Promise<State> | null {
  const { setup, stage } = after;
  if (stage.phase !== 'over' || !stage.round || setup.villain) return null;
  const { round } = stage;
  const isFromCategory = setup.category !== null && round.secret.chosenBy === null;
  if (isFromCategory || round.secret.definition !== null || round.secret.clue) return null;

  return explained(round.secret, setup, words).then((secret) => ({
    ...after,
    stage: { ...stage, round: { ...round, secret } },
  }));
}

const fairLength = 4;

/**
 * A common, inoffensive word of a fair length, and none that it chose lately. A short list may have
 * no such word, and then it settles for less.
 */
export function chooseWord(computer: ComputerContext): string {
  const lexicon = computer.lexicon();
  const lately = new Set(computer.recentWords);
  const wishes: ((entry: LexiconEntry) => boolean)[] = [
    ({ letters }) => suitsGame.hangman(letters),
    ({ letters }) => !lately.has(letters),
    ({ letters }) => letters.length >= fairLength,
    ({ rarity }) => rarity <= maxCommonRarity,
  ];
  return pick(asFarAsPossible(lexicon.pickable, wishes), computer.random).letters;
}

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
      guesserId: allGuesses(round)[0]?.playerId ?? null,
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

  // Anybody may watch a replay, and a wrong word is free text.
  recorded: (move) => (move.type === 'solve' ? { ...move, word: '' } : move),
  explain,
  dealing,
  computerMove: (view, computer) =>
    view.phase === 'choosing'
      ? { type: 'word', word: chooseWord(computer) }
      : { type: 'guess', ...villainGuess(view, computer) },

  // Time to read what the villain says.
  pauseMs: ({ setup }) => (setup.villain ? 2500 : 0),
  facts: (state) => ({ score: null, rounds: factsOf(state) }),
};
