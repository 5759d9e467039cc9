import { defaultVocabulary } from '@reverse-hangman/shared/games/ghost/terms';
import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import { reverseHangmanContract } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { hasLoanLetters } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { ok } from '@reverse-hangman/shared/result';
import { checkRevealed, playableDictionary } from '../dictionary';
import type { DefinitionOf, Words } from '../game';
import { vocabularyIn } from '../ghost/game';
import { hintFor } from './coach/hint';
import { mistakesIn } from './coach/mistakes';
import { reviewRound } from './coach/review';
import { sumUp } from './coach/summary';
import { computerMove } from './computer/player';
import { laneForWord } from './computer/wordmaster';
import { dealing } from './dealing';
import { alphabetIn, pointsOf, scoreOf, type FinishedRound, type Match } from './match';
import { minigames, tiebreaksFor, type Setup } from './minigames';
import { puzzles } from './puzzles/puzzles';
import { rules, wrongPhase, type Action } from './rules';
import { checkSecret, holds } from './secret';
import { movesRacedIn, pauseInTiebreak, toTiebreakAction } from './tiebreak';

/** A listed word goes to an outside dictionary for its meaning only once its round is over. */
function explain(before: Match, after: Match, words: Words): Promise<Match> | null {
  const index = before.finished.length;
  const round = after.finished[index];
  if (round?.secret.definition !== null) return null;

  return checkRevealed(round.secret.word, after.setup.dictionary, words).then((checked) => {
    if (checked?.definition === undefined) return after;
    const { definition, credit } = checked;
    const secret = { ...round.secret, definition, ...(credit && { credit }) };
    return { ...after, finished: after.finished.with(index, { ...round, secret }) };
  });
}

/** A race holds its seats to a limit of its own, so its moves come on top of the match's. */
const maxMoves = ({ finished, stage }: Match): number =>
  [...finished, stage]
    .map((part) => ('tiebreak' in part && part.tiebreak ? movesRacedIn(part.tiebreak) : 0))
    .reduce((sum, moves) => sum + moves, limits.movesPerGame);

function factsOf(round: FinishedRound): RoundFacts[] {
  const { secret, outcome } = round;
  if (outcome === null) return [];
  return [
    {
      word: secret.word,
      listable: !secret.offensive,
      wordmasterId: secret.chosenBy,
      guesserId: round.guessedBy[0] ?? null,
      guesses: round.guessed.map((letter, index) => ({
        letter,
        hit: holds(secret, letter),
        playerId: round.guessedBy[index] ?? null,
      })),
      outcome,
      points: pointsOf(round),
      tiebreak: round.tiebreak !== null,
    },
  ];
}

export const reverseHangman: DefinitionOf<'reverse-hangman', Match, Setup, Action> = {
  contract: reverseHangmanContract,
  seats: { least: 2, most: 2 },
  offersSecondSeat: true,
  teamSize: 4,
  rules,

  async toSetup(settings, words, company) {
    const withComputer = company.computers.includes(true);
    const found = await playableDictionary(
      settings.dictionary,
      'reverse-hangman',
      words,
      withComputer,
    );
    if (!found.ok) return found;

    const tiebreaks = tiebreaksFor(settings.tiebreaker, company);
    if (!tiebreaks.ok) return tiebreaks;
    const { language } = found.value;
    return ok({
      ...settings,
      language,
      ...(hasLoanLetters(language) && { withLoanLetters: true }),
      tiebreaks: tiebreaks.value,
      vocabulary: vocabularyIn(found.value, defaultVocabulary),
    });
  },

  async toAction(move, match, words) {
    if (move.type === 'tiebreak' && match.stage.phase === 'tiebreak') {
      const action = await toTiebreakAction(match.stage.tiebreak, move.move, words);
      return action.ok ? ok({ type: 'tiebreak', move: action.value }) : action;
    }
    if (move.type !== 'word') return ok(move);
    if (match.stage.phase !== 'choosing') return wrongPhase(match);

    const checked = await checkSecret(move.word, alphabetIn(match), match.setup.dictionary, words);
    return checked.ok ? ok({ type: 'word', checked: checked.value }) : checked;
  },

  explain,
  computerMove,
  laneFor: ({ stage }, level) => (stage.phase === 'choosing' ? laneForWord(level) : 'quick'),
  studyFor: ({ stage }) =>
    stage.phase === 'tiebreak'
      ? (minigames[stage.tiebreak.kind].game.studyFor?.(stage.tiebreak.state) ?? null)
      : null,
  contestedBoard: ({ stage }) =>
    stage.phase === 'tiebreak'
      ? (minigames[stage.tiebreak.kind].game.contestedBoard?.(stage.tiebreak.state) ?? null)
      : null,
  pauseMs: ({ stage }, level, random) =>
    stage.phase === 'tiebreak' ? pauseInTiebreak(stage.tiebreak, level, random) : 0,
  maxMoves,
  recorded: (move) => (move.type === 'guess' ? { type: 'guess', letter: move.letter } : move),
  coach: {
    hint: hintFor,
    countRounds: ({ rounds }) => rounds.length,
    roundsPlayedBy: ({ rounds }, seat) =>
      rounds.flatMap(({ guesser }, index) => (guesser === seat ? [index] : [])),
    reviewRound,
    mistakesIn,
    sumUp,
  },
  puzzles,
  dealing,
  facts: (match) => ({ score: scoreOf(match), rounds: match.finished.flatMap(factsOf) }),
};
