// What the coach says. All points are the guesser's, and a tiebreak counts as half a point.
import * as z from 'zod';
import { mistakeKinds } from '../games/reverse-hangman/coach';
import { outcomes } from '../games/reverse-hangman/terms';
import { idSchema, seatSchema } from './basics';

const chance = z.number().min(0).max(1);
const accuracy = z.number().min(0).max(100).nullable();

const verdict = z
  .enum(['best', 'good', 'inaccuracy', 'mistake', 'blunder'])
  .describe(
    'How the move compares with the best one, by what was known before it. A rote letter is `good`.',
  );
export type Verdict = z.infer<typeof verdict>;

const pointsLost = z.number().describe('The expected points given away, against the best move.');

export const mistakeKindSchema = z.enum(mistakeKinds).meta({
  id: 'MistakeKind',
  description:
    'A risk taken while a letter was sure to be safe; a letter that was probably in the word; ' +
    'a riskier letter than need be; no life spent to learn the word; banking too early; ' +
    'continuing against the odds; a common letter before any showed.',
});

const mistake = mistakeKindSchema.nullable().describe('Null for a good move, or the best.');
const likelyWords = z.array(z.string()).describe('Up to five of them, the most common first.');

const guessReviewSchema = z.object({
  letter: z.string(),
  hit: z.boolean(),
  wordsLeft: z.int().describe('How many words still fitted before the guess.'),
  likelyWords,
  wordsWithLetter: z.array(z.string()).describe('For a mistake: up to five that hold the letter.'),
  risk: chance.describe('The chance that the letter was in the word.'),
  expectedPoints: z.number().describe('What the round was worth with this letter.'),
  bestLetter: z.string().describe('The letter guessed, if none was better.'),
  bestRisk: chance,
  bestPoints: z.number().describe('What the round was worth with the best letter.'),
  pointsLost,
  luck: z.number().describe('The expected points won, or if negative lost, by how it turned out.'),
  verdict,
  rote: z
    .enum(['opening', 'equal'])
    .nullable()
    .describe(
      'A sound letter that took no thought: none showed yet, or it was one of many as good.',
    ),
  mistake,
});
export type GuessReview = z.infer<typeof guessReviewSchema>;

const decision = z.enum(['bank', 'continue']);

const decisionReviewSchema = z.object({
  afterGuesses: z.int().describe('How many guesses came before it.'),
  choice: decision,
  best: decision,
  wordsLeft: z.int(),
  likelyWords,
  bankPoints: z.number(),
  continuePoints: z.number().describe('What continuing was worth on average.'),
  pointsLost,
  verdict,
  mistake,
});
export type DecisionReview = z.infer<typeof decisionReviewSchema>;

const difficultySchema = z.object({
  rating: z.enum(['gentle', 'fair', 'tough', 'brutal']),
  expertPoints: z.number().describe('What the expert guesser scores on this word, on average.'),
  lookAlikes: z.array(z.string()).describe('Up to five words that differ from it in one letter.'),
});
export type Difficulty = z.infer<typeof difficultySchema>;

const endingCause = z.enum(['timeout', 'tiebreak']);

const endingSchema = z.object({
  cause: endingCause,
  points: z.number().describe('The points scored, less those expected until then.'),
});

const roundReviewSchema = z.object({
  round: z.int().describe('Counts from 1.'),
  word: z.string(),
  guesser: seatSchema,
  outcome: z.enum(outcomes).nullable(),
  points: z.int(),
  accuracy: accuracy.describe('From 0 to 100. Null for a round without a move.'),
  guesses: z.array(guessReviewSchema),
  decision: decisionReviewSchema.nullable().describe('Null if the guesser made none.'),
  ending: endingSchema
    .nullable()
    .describe('Null unless the clock or a tiebreak settled the round.'),
  difficulty: difficultySchema.describe('How hard the word was: the review of its wordmaster.'),
});
export type RoundReview = z.infer<typeof roundReviewSchema>;

const turningPointSchema = z.object({
  round: z.int(),
  guess: z
    .int()
    .nullable()
    .describe("An index into the round's `guesses`; null for its decision or ending."),
  cause: z.enum(['mistake', 'bad-luck', 'good-luck', ...endingCause.options]),
  points: z.number().describe("The change in the guesser's expected points."),
  text: z.string().describe('The same, as an English sentence.'),
});
export type TurningPoint = z.infer<typeof turningPointSchema>;

export const analysisSchema = z.object({
  gameId: idSchema,
  accuracy: z.array(accuracy).describe('By seat, from 0 to 100. Null for one that never guessed.'),
  turningPoint: turningPointSchema.nullable().describe('The move of a person that mattered most.'),
  rounds: z.array(roundReviewSchema),
});
export type Analysis = z.infer<typeof analysisSchema>;

export const hintSchema = z.object({
  move: z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('guess'), letter: z.string() }),
      z.object({ type: decision }),
    ])
    .describe('What the coach would play.'),
  reason: z
    .enum(['safe', 'safest', 'information', 'unknown-word', 'odds'])
    .describe(
      'No fitting word has the letter; few have it; a hit would tell enough to be worth a life; ' +
        'no word that the coach knows fits; or, for banking and continuing, it scores more on average.',
    ),
  wordsLeft: z.int(),
  risk: chance.nullable().describe('The chance that the letter is in the word.'),
  expectedPoints: z.number(),
});
export type Hint = z.infer<typeof hintSchema>;
