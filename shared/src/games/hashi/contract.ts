import * as z from 'zod';
import { defaultShape, difficulties, maxImportedSide, sideRange, timeLimitRange } from './terms';
import { limits } from '../../limits';
import { timeSchema } from '../../contracts/basics';

function within({ min, max }: { min: number; max: number }): z.ZodInt {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.int(rule).min(min, rule).max(max, rule);
}

export const sideSchema = within(sideRange);
export const difficultySchema = z.enum(difficulties).meta({ id: 'Difficulty' });

const settings = z
  .strictObject({
    width: sideSchema.optional().describe(`The height, or else ${defaultShape.width}.`),
    height: sideSchema.optional().describe(`The width, or else ${defaultShape.height}.`),
    difficulty: difficultySchema.optional(),
    boardId: z
      .string()
      .max(limits.boardLength)
      .nullish()
      .describe(
        `A board of up to ${maxImportedSide}×${maxImportedSide} in any notation, or a board's number, in place of a new one. ` +
          'A room shows it to its host alone, and a game only in its view.',
      ),
    timeLimitSeconds: within(timeLimitRange)
      .default(timeLimitRange.default)
      .describe('For a race. A game alone has no limit.'),
    playForPlaces: z
      .boolean()
      .default(true)
      .describe('Whether the others go on once a race is won.'),
  })
  .overwrite(({ width, height, difficulty, boardId, ...race }) =>
    typeof boardId === 'string'
      ? { boardId, ...race }
      : {
          width: width ?? height ?? defaultShape.width,
          height: height ?? width ?? defaultShape.height,
          difficulty: difficulty ?? defaultShape.difficulty,
          ...race,
        },
  );

const point = z.tuple([z.int(), z.int()]).meta({
  id: 'Point',
  description: '`[x, y]`: x runs right and y down, from 0.',
});
const span = z.object({ from: point, to: point });
export const bridgeSchema = span.extend({ count: z.int() }).meta({ id: 'Bridge' });

export const bridgeMove = span.extend({
  type: z.literal('bridge'),
  count: z.int().describe('Sets the bridges between the two islands to 0, 1 or 2.'),
});
export const restartMove = z.object({ type: z.literal('restart') });

const move = z.discriminatedUnion('type', [
  bridgeMove,
  restartMove.describe('Takes all your bridges away. The time runs on.'),
  z
    .object({
      type: z.literal('hint'),
      marks: z
        .array(span)
        .max(limits.hashiMarks)
        .optional()
        .describe('The pairs that you have marked "no bridge here", to have them checked too.'),
    })
    .describe('Fills `hint` in the view. Not in a race, nor on the daily board.'),
  z
    .object({ type: z.literal('pause') })
    .describe(
      'Stops the clock and hides the board. The game then sets no best time. Not in a race or a challenge, nor on the daily board.',
    ),
  z.object({ type: z.literal('resume') }).describe('Ends a pause.'),
]);

const deadEnd = z
  .object({
    kind: z
      .enum(['closed-off', 'starved'])
      .describe('A group would be cut off from the rest, or an island could not reach its number.'),
    islands: z.array(point).describe('That group, or that island.'),
    forced: z
      .array(bridgeSchema)
      .describe('The bridges that would follow on the way there, in order.'),
  })
  .meta({ id: 'DeadEnd', description: 'What an assumption would lead to.' });
export type DeadEnd = z.infer<typeof deadEnd>;

const hint = z
  .object({
    reason: z
      .enum(['mistake', 'wrong-mark', 'fill', 'share', 'needed', 'search'])
      .describe(
        '`mistake`: a pair has too many bridges. `wrong-mark`: a marked pair needs one. ' +
          '`fill`: `island` needs every bridge still open to it. ' +
          '`share`: `island` cannot reach its number without these. ' +
          '`needed`: without this bridge comes `deadEnd`. ' +
          '`search`: no deduction is left on this imported board, and the bridge is from a solution.',
      ),
    text: z.string().describe('The reason, in English.'),
    island: point.nullable(),
    bridges: z
      .array(bridgeSchema)
      .describe('What to set these pairs to. A hint changes nothing itself.'),
    deadEnd: deadEnd.nullable(),
    ruledOut: z
      .array(span.extend({ most: z.int(), deadEnd }))
      .describe('What has to be seen first: a pair with more than `most` bridges is a dead end.'),
  })
  .meta({ id: 'HashiHint' });
export type HashiHint = z.infer<typeof hint>;

const racer = z
  .object({
    status: z.enum(['playing', 'solved', 'resigned', 'unfinished']),
    progress: z
      .int()
      .describe('From 0 to 100: how much of the numbers is met, whether rightly or not.'),
    timeMs: z.int().nullable().describe('From the start to the solution.'),
    place: z
      .int()
      .nullable()
      .describe('From 1, on solving. The others get theirs at the end, and may share one.'),
    correct: z.int().nullable().describe('Along with `solution`: how many bridges were right.'),
  })
  .meta({ id: 'Racer' });
export type Racer = z.infer<typeof racer>;

const view = z
  .object({
    phase: z
      .enum(['countdown', 'playing', 'paused', 'over'])
      .describe('Only a race has a countdown, and only a game alone a pause.'),
    boardId: z.string().nullable().describe('Null during the countdown and a pause.'),
    number: z
      .string()
      .nullable()
      .optional()
      .describe(
        'Nine or eleven digits that name the board, and are taken as `boardId`. Null while `boardId` is. Missing for a board that was spelled out, or dealt for a daily, a challenge or a tiebreak.',
      ),
    width: z.int(),
    height: z.int(),
    difficulty: difficultySchema
      .nullable()
      .describe('Null for an imported board that no solver level finishes.'),
    imported: z.boolean().describe('Whether the board was given, and not drawn for this game.'),
    unique: z.boolean().describe('Whether it is known to have only one solution.'),
    islands: z
      .array(z.object({ x: z.int(), y: z.int(), n: z.int() }))
      .describe('Row by row. Empty during the countdown and a pause.'),
    bridges: z
      .array(bridgeSchema)
      .describe(
        "Your own. A spectator gets those of a game alone, and none of a race's. " +
          'A replay has them in its moves, and in `changes` only at the end.',
      ),
    beganAt: timeSchema
      .nullable()
      .describe('When the board was given out, moved on by the length of each pause.'),
    pausedAt: timeSchema
      .nullable()
      .optional()
      .describe('When the clock stopped, during a pause. Missing before the first.'),
    pauses: z.int().optional().describe('How many there have been. Missing before the first.'),
    hint: hint.nullable().describe('The answer to a `hint` move, until the next move.'),
    hints: z.int().describe('How many were asked for.'),
    racers: z.array(racer).describe('By seat. A game alone has one.'),
    solution: z
      .array(bridgeSchema)
      .nullable()
      .describe(
        'Once the game is over. Not for a daily board that was given up, nor for a board on which others were competing just then.',
      ),
  })
  .meta({ id: 'HashiView' });

export const hashiContract = { settings, move, view };
