import * as z from 'zod';
import { levels } from '../games/levels';
import { reactions } from '../games/reactions';
import { daysRange } from '../games/slow';
import { limits } from '../limits';
import { dateSchema, idSchema, jsonObjectSchema, seatSchema, timeSchema } from './basics';
import { boardOfChallengeSchema } from './board-of-challenge';
import {
  gameKinds,
  type GameKind,
  type MoveOf,
  type SettingsOf,
  type ViewOf,
} from '../games/registry';
import { pageQuerySchema } from './page';
import { playerSchema } from './player';

export const gameKindSchema = z.enum(gameKinds).meta({ id: 'GameKind' });
export const levelSchema = z.enum(levels).meta({ id: 'Level' });

export const daysSchema = z.int().min(daysRange.min).max(daysRange.max);

export const opponentSchema = z
  .enum(['computer', 'local', 'none', 'online'])
  .describe(
    '`local` is one device for every seat, `none` a game alone, and `online` any game between devices.',
  );
export type Opponent = z.infer<typeof opponentSchema>;

export const newGameSchema = z.strictObject({
  kind: gameKindSchema,
  opponent: opponentSchema
    .exclude(['online'])
    .describe(
      'Against the `computer` you have the seat that `seat` names, and with `local` ' +
        'every seat. With `none` you play Hangman or Hashi alone.',
    ),
  level: levelSchema.default('medium').describe('How well the computer plays.'),
  seat: z
    .literal([0, 1])
    .optional()
    .describe(
      'Your seat against the computer in Reverse Hangman: 0 unless given. Seat 1 guesses first.',
    ),
  players: z
    .int()
    .min(2)
    .optional()
    .describe('How many share the device with `local`: 2 unless given, and up to 8 in Ghost.'),
  settings: jsonObjectSchema.default({}),
});
export type NewGame = z.infer<typeof newGameSchema>;
export type NewGameInput = z.input<typeof newGameSchema>;

export const teamSchema = z
  .object({
    players: z.array(playerSchema),
    computer: levelSchema.nullable(),
  })
  .meta({ id: 'Team', description: 'Who holds a seat: its players, or the computer at a level.' });
export type Team = z.infer<typeof teamSchema>;

export const gameResultSchema = z
  .object({
    winners: z
      .array(seatSchema)
      .describe('Empty in a draw, in a game that is called off, and when a game alone is lost.'),
    reason: z
      .enum([
        'score',
        'draw',
        'showdown',
        'solved',
        'hanged',
        'resignation',
        'timeout',
        'called-off',
      ])
      .describe(
        'A ranked game that ends before both sides have moved is `called-off`, and unrated.',
      ),
    calledOffBy: z
      .array(seatSchema)
      .optional()
      .describe('With `called-off`: the seat that resigned, or else those that never moved.'),
  })
  .meta({ id: 'GameResult' });
export type GameResult = z.infer<typeof gameResultSchema>;

const suggestionSchema = z
  .object({ playerId: idSchema, letter: z.string() })
  .meta({ id: 'Suggestion' });
export type Suggestion = z.infer<typeof suggestionSchema>;

const meantTurnSchema = z
  .string()
  .nullish()
  .describe(
    "The game's `turn` that this is meant for. In any other it is refused with `turn-over`.",
  );

export const gameSchema = z
  .object({
    id: idSchema,
    kind: gameKindSchema,
    version: z.int().describe('Rises with every move.'),
    status: z.enum(['playing', 'over']),
    opponent: opponentSchema,
    ranked: z.boolean(),
    days: daysSchema.nullable().describe('In a slow game, the days that a player has for a turn.'),
    daily: dateSchema.nullable().describe('For a daily challenge, its date.'),
    challenge: boardOfChallengeSchema.nullable(),
    roomCode: z
      .string()
      .nullable()
      .describe(
        'The room that it is played in: for its players, or for anyone if the room is open to all.',
      ),
    invitationId: idSchema
      .nullable()
      .describe(
        'The invitation that it came from: for its players, or for anyone if it is public.',
      ),
    tournamentCode: z
      .string()
      .nullable()
      .describe(
        'The tournament that it is played in: for its players, or for anyone if that is public.',
      ),
    settings: jsonObjectSchema,
    seats: z.array(teamSchema).describe('Everything "by seat" is in this order, from 0.'),
    yourSeats: z
      .array(seatSchema)
      .describe(
        'The seats that the caller holds: none for a spectator, all of them on one device.',
      ),
    toMove: z.array(seatSchema).describe('The seats that can move now.'),
    turn: z
      .string()
      .nullable()
      .describe(
        'A name for the turn that the game is in, and null once it is over. A run of guesses ' +
          'at one word is one turn, and so are a race and the two choices of a throw.',
      ),
    deadline: timeSchema
      .nullable()
      .describe(
        "When the clock runs out, or a race's countdown or time limit. It can change while `version` stays the same.",
      ),
    missed: z
      .array(z.int())
      .describe('By seat: how many times in a row its time has run out. Twice forfeits the game.'),
    startedAt: timeSchema,
    view: jsonObjectSchema,
    suggestions: z
      .array(suggestionSchema)
      .describe("The letters that the caller's team has marked."),
    result: gameResultSchema.nullable(),
  })
  .meta({ id: 'Game' });
export type Game = z.infer<typeof gameSchema>;

/** A game whose kind is known, and with it the shape of its settings and view. */
export type GameOf<Kind extends GameKind> = Omit<Game, 'kind' | 'settings' | 'view'> & {
  kind: Kind;
  settings: SettingsOf<Kind>;
  view: ViewOf<Kind>;
};

/** What the moves of all games have in common. The rest is the game's own contract. */
export const moveEnvelopeSchema = z
  .looseObject({
    type: z.string(),
    seat: seatSchema
      .optional()
      .describe('Needed if more than one of your seats could make the move.'),
    turn: meantTurnSchema,
  })
  .meta({ id: 'Move' });
export type MoveEnvelope = z.infer<typeof moveEnvelopeSchema>;

export type Move<Kind extends GameKind = GameKind> = (MoveOf<Kind> | { type: 'resign' }) & {
  seat?: number;
  turn?: string | null;
};

export const moveKeySchema = z.string().min(1).max(limits.idempotencyKeyLength);

export const suggestionsSchema = z.object({
  letters: z.array(z.string()).max(limits.wordLength),
  turn: meantTurnSchema,
});

export const reactionSchema = z.object({ reaction: z.enum(reactions) });

export const moveQuerySchema = z.object({
  steps: z
    .stringbool()
    .default(false)
    .meta({ type: 'boolean', description: 'Whether to add `steps` to the answer.' }),
});

export const openGamesQuerySchema = pageQuerySchema.extend({
  turn: z.literal('mine').optional().describe('Only the games in which you can move.'),
});
export type OpenGamesQuery = z.infer<typeof openGamesQuerySchema>;

export const stepsSchema = z.object({
  steps: z
    .array(gameSchema)
    .describe("The game after the caller's move and each of the computer's but the last."),
});
export type GameWithSteps = Game & z.infer<typeof stepsSchema>;
