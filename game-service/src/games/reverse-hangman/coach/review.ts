import type {
  DecisionReview,
  GuessReview,
  RoundReview,
} from '@reverse-hangman/shared/contracts/analysis';
import type { ViewOf } from '@reverse-hangman/shared/contracts/games/registry';
import type { FinishedRoundView } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import { maxRarity } from '@reverse-hangman/shared/contracts/lexicon';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman';
import { alphabetOf, type Alphabet, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, type Folded } from '@reverse-hangman/shared/letters/fold';
import type { Lexicon } from '../../lexicon';
import { positionOf } from '../computer/position';
import { afterGuess, type Attempt } from '../round';
import { holds } from '../secret';
import { appraise, type Appraisal } from './appraisal';
import { difficultyOf } from './difficulty';
import { examplesOf } from './examples';
import { mark, type Mark } from './marks';

/** The lexicon's words of one word's shape. That word is among them, as a rare one if it was not. */
function shapeWith({ letters }: Folded, lexicon: Lexicon): Pick<Lexicon, 'withShape'> {
  const word = letters.join('');
  const known = lexicon.withShape(letters.length, countDistinct(letters));
  const words = known.some((entry) => entry.letters === word)
    ? known
    : [...known, { letters: word, rarity: maxRarity, use: 'name' as const }];
  return { withShape: () => words };
}

type Marked<Review> = Review & Mark;

function reviewGuess(
  appraisal: Appraisal,
  letter: Letter,
  secret: Folded,
): Marked<Omit<GuessReview, 'luck'>> {
  const expectedPoints = appraisal.pointsWith(letter);
  const advice = appraisal.bestLetter();
  const marked = mark(expectedPoints, appraisal.pointsWith(advice));
  const bestLetter = marked.verdict === 'best' ? letter : advice;
  return {
    letter,
    hit: holds(secret, letter),
    wordsLeft: appraisal.words.length,
    likelyWords: examplesOf(appraisal.words, secret.letters.join('')),
    risk: appraisal.riskOf(letter),
    expectedPoints,
    bestLetter,
    bestRisk: appraisal.riskOf(bestLetter),
    bestPoints: expectedPoints + marked.pointsLost,
    ...marked,
  };
}

function reviewDecision(
  appraisal: Appraisal,
  continued: boolean,
  afterGuesses: number,
): Marked<DecisionReview> {
  const { bankPoints } = appraisal;
  const continuePoints = appraisal.continuePoints();
  const marked = mark(
    continued ? continuePoints : bankPoints,
    Math.max(bankPoints, continuePoints),
  );
  return {
    afterGuesses,
    choice: continued ? 'continue' : 'bank',
    best: continued === (marked.verdict === 'best') ? 'continue' : 'bank',
    wordsLeft: appraisal.words.length,
    bankPoints,
    continuePoints,
    ...marked,
  };
}

const withoutShare = <Review>({ kept, ...review }: Marked<Review>): Review => review as Review;

function reviewMoves(
  round: FinishedRoundView,
  secret: Folded,
  alphabet: Alphabet,
  lexicon: Lexicon,
): Pick<RoundReview, 'guesses' | 'decision' | 'accuracy'> {
  const words = shapeWith(secret, lexicon);
  function appraiseAt(attempt: Attempt): Appraisal {
    const appraisal = appraise(positionOf(attempt, alphabet), words);
    if (!appraisal) throw new Error('A word does not fit its own round.');
    return appraisal;
  }

  const guesses: Marked<GuessReview>[] = [];
  let decision: Marked<DecisionReview> | null = null;
  let attempt: Attempt = { secret, guessed: [], doubled: false };
  let appraisal = appraiseAt(attempt);

  for (const letter of round.guesses) {
    const guess = reviewGuess(appraisal, letter, secret);
    attempt = { ...attempt, guessed: [...attempt.guessed, letter] };
    const next = afterGuess(attempt, alphabet);
    let worth: number;
    if (next === 'guessing') {
      appraisal = appraiseAt(attempt);
      worth = appraisal.pointsWith(appraisal.bestLetter());
    } else if (next === 'deciding') {
      const decided = reviewDecision(appraiseAt(attempt), round.doubled, attempt.guessed.length);
      worth = Math.max(decided.bankPoints, decided.continuePoints);
      // A clock that banks, or a resignation, is no decision.
      if (round.doubled || (round.outcome !== null && !round.timedOut)) decision = decided;
      attempt = { ...attempt, doubled: true };
      appraisal = appraiseAt(attempt);
    } else {
      worth = next === 'tiebreak' ? pointsFor.sweep / 2 : pointsFor[next];
    }
    guesses.push({ ...guess, luck: worth - guess.expectedPoints });
  }

  const kept = guesses.reduce((share, guess) => share * guess.kept, decision?.kept ?? 1);
  return {
    accuracy: guesses.length > 0 ? 100 * kept : null,
    guesses: guesses.map(withoutShare<GuessReview>),
    decision: decision && withoutShare<DecisionReview>(decision),
  };
}

/** Reviews a finished round, counted from 0, by what its guesser could know. Null past the last. */
export function reviewRound(
  view: ViewOf<'reverse-hangman'>,
  index: number,
  lexicon: Lexicon,
): RoundReview | null {
  const alphabet = alphabetOf(view.language);
  const round = view.rounds[index];
  const secret = round && fold(round.word, alphabet);
  if (!round || !secret) return null;
  const { word, guesser, outcome, points } = round;
  return {
    round: index + 1,
    word,
    guesser,
    outcome,
    points,
    ...reviewMoves(round, secret, alphabet, lexicon),
    difficulty: difficultyOf(secret.letters.join(''), alphabet, lexicon),
  };
}
