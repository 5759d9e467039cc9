import type {
  DecisionReview,
  Difficulty,
  GuessReview,
  RoundReview,
  Verdict,
} from '@reverse-hangman/shared/contracts/analysis';
import { maxRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import {
  alphabetOfMatch,
  type Alphabet,
  type Letter,
} from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, type Folded } from '@reverse-hangman/shared/letters/fold';
import type { Lexicon } from '../../lexicon';
import { seededRandom } from '../../random';
import { expertGuesser, hastyEffort } from '../computer/expert/guesser';
import { positionOf, type Position } from '../computer/position';
import { lookAlikesOf, rehearse } from '../computer/rehearsal';
import { afterGuess, type Attempt } from '../round';
import { holds } from '../secret';
import { appraise, type Appraisal } from './appraisal';
import { isMistake, mistakeIn, roteOf } from './lessons';

const shown = 5;

const obscurityOf = ({ rarity, use }: LexiconEntry): number =>
  2 * rarity + (use === 'choose' ? 0 : 1);

/** A few of these words, everyday ones first. One that may offend is named only if it was `played`. */
export const examplesOf = (words: readonly LexiconEntry[], played: string): string[] =>
  words
    .filter(({ use, letters }) => use !== 'neither' || letters === played)
    .sort((a, b) => obscurityOf(a) - obscurityOf(b))
    .slice(0, shown)
    .map(({ letters }) => letters);

const rehearsals = 6;

/** Each rating, and the points that the expert stays under on such a word. */
const ceilings: [Difficulty['rating'], number][] = [
  ['brutal', 1.1],
  ['tough', 1.9],
  ['fair', 4],
];

/** The same for a word every time. */
function difficultyOf(word: string, alphabet: Alphabet, lexicon: Lexicon): Difficulty {
  const guesser = expertGuesser(lexicon, seededRandom(1), hastyEffort);
  const scores = Array.from({ length: rehearsals }, () => rehearse(word, alphabet, guesser));
  const expertPoints = scores.reduce((sum, points) => sum + points) / rehearsals;
  const [rating = 'gentle'] = ceilings.find(([, ceiling]) => expertPoints < ceiling) ?? [];
  return { rating, expertPoints, lookAlikes: examplesOf(lookAlikesOf(word, lexicon), word) };
}

/** A loss this small is within the forecast's own error. */
const negligiblePoints = 0.005;

/** Each verdict, and the share of the expected points that a move must keep to earn it. */
const thresholds: [Verdict, number][] = [
  ['good', 0.95],
  ['inaccuracy', 0.87],
  ['mistake', 0.65],
];

interface Mark {
  pointsLost: number;
  verdict: Verdict;
  /** The share of the best move's expected points that this one keeps. */
  kept: number;
}

function mark(points: number, bestPoints: number): Mark {
  const pointsLost = bestPoints - points;
  if (pointsLost < negligiblePoints) return { pointsLost: 0, verdict: 'best', kept: 1 };
  const kept = points / bestPoints;
  const [verdict = 'blunder'] = thresholds.find(([, least]) => kept >= least) ?? [];
  return { pointsLost, verdict, kept };
}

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
  position: Position,
  appraisal: Appraisal,
  letter: Letter,
  secret: Folded,
): Marked<Omit<GuessReview, 'luck'>> {
  const expectedPoints = appraisal.pointsWith(letter);
  const advice = appraisal.bestLetter();
  const marked = mark(expectedPoints, appraisal.pointsWith(advice));
  const bestLetter = marked.verdict === 'best' ? letter : advice;
  const risks = { risk: appraisal.riskOf(letter), bestRisk: appraisal.riskOf(bestLetter) };
  const mistake = isMistake(marked.verdict) ? mistakeIn(risks, position) : null;
  const rote = mistake ? null : roteOf(letter, position, appraisal);
  const holding = mistake ? appraisal.words.filter(({ letters }) => letters.includes(letter)) : [];
  const played = secret.letters.join('');
  return {
    letter,
    hit: holds(secret, letter),
    wordsLeft: appraisal.words.length,
    likelyWords: examplesOf(appraisal.words, played),
    wordsWithLetter: examplesOf(holding, played),
    ...risks,
    expectedPoints,
    bestLetter,
    bestPoints: expectedPoints + marked.pointsLost,
    ...marked,
    verdict: rote ? 'good' : marked.verdict,
    rote,
    mistake,
  };
}

function reviewDecision(
  appraisal: Appraisal,
  continued: boolean,
  afterGuesses: number,
  secret: Folded,
): Marked<DecisionReview> {
  const { bankPoints } = appraisal;
  const continuePoints = appraisal.continuePoints();
  const marked = mark(
    continued ? continuePoints : bankPoints,
    Math.max(bankPoints, continuePoints),
  );
  const kind = continued ? 'against-odds' : 'early-bank';
  return {
    afterGuesses,
    choice: continued ? 'continue' : 'bank',
    best: continued === (marked.verdict === 'best') ? 'continue' : 'bank',
    wordsLeft: appraisal.words.length,
    likelyWords: examplesOf(appraisal.words, secret.letters.join('')),
    bankPoints,
    continuePoints,
    ...marked,
    mistake: isMistake(marked.verdict) ? kind : null,
  };
}

const withoutShare = <Review>({ kept, ...review }: Marked<Review>): Review => review as Review;

function reviewMoves(
  round: FinishedRoundView,
  secret: Folded,
  alphabet: Alphabet,
  lexicon: Lexicon,
): Pick<RoundReview, 'guesses' | 'decision' | 'ending' | 'accuracy'> {
  const words = shapeWith(secret, lexicon);
  function appraiseAt(attempt: Attempt): Appraisal {
    const appraisal = appraise(positionOf(attempt, alphabet), words);
    if (!appraisal) throw new Error('A word does not fit its own round.');
    return appraisal;
  }

  const guessesToGoal = alphabet.letters.length - round.goal + 1;
  const attemptAfter = (count: number, doubled = count > guessesToGoal): Attempt => ({
    secret,
    guessed: round.guesses.slice(0, count),
    doubled,
  });
  const reviews = round.guesses.map((letter, index) => {
    const attempt = attemptAfter(index, index >= guessesToGoal);
    return reviewGuess(positionOf(attempt, alphabet), appraiseAt(attempt), letter, secret);
  });

  const atGoal = attemptAfter(guessesToGoal);
  const choice =
    afterGuess(atGoal, alphabet) === 'deciding'
      ? reviewDecision(appraiseAt(atGoal), round.doubled, guessesToGoal, secret)
      : null;
  // A clock that banks, or a resignation, is no decision.
  const decision = round.doubled || (round.outcome !== null && !round.timedOut) ? choice : null;

  function worthAfter(count: number): number {
    if (choice && count === guessesToGoal)
      return Math.max(choice.bankPoints, choice.continuePoints);
    const following = reviews[count];
    if (following) return following.bestPoints;
    const next = afterGuess(attemptAfter(count), alphabet);
    if (next === 'tiebreak') return pointsFor.sweep / 2;
    if (next !== 'guessing' && next !== 'deciding') return pointsFor[next];
    const appraisal = appraiseAt(attemptAfter(count));
    return appraisal.pointsWith(appraisal.bestLetter());
  }

  const guesses = reviews.map((guess, index) => ({
    ...guess,
    luck: worthAfter(index + 1) - guess.expectedPoints,
  }));
  const worth = worthAfter(guesses.length);
  const cause = round.tiebreak ? 'tiebreak' : round.timedOut ? 'timeout' : null;
  const marks = [
    ...guesses,
    ...(decision ? [decision] : []),
    ...(cause === 'timeout' ? [mark(round.points, worth)] : []),
  ];
  return {
    accuracy: marks.length > 0 ? marks.reduce((share, { kept }) => share * kept, 100) : null,
    ending: cause && { cause, points: round.points - worth },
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
  const alphabet = alphabetOfMatch(view);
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
