import * as z from 'zod';
import { levels } from '../games/levels';
import { reactions } from '../games/reactions';
import { limits } from '../limits';
import { dateSchema, idSchema, jsonObjectSchema, seatSchema, timeSchema } from './basics';
import {
  gameKinds,
  type GameKind,
  type MoveOf,
  type SettingsOf,
  type ViewOf,
} from './games/registry';
import { playerSchema } from './player';

export const gameKindSchema = z.enum(gameKinds);
export const levelSchema = z.enum(levels);

export const opponentSchema = z.enum(['computer', 'local', 'none', 'online']);
export type Opponent = z.infer<typeof opponentSchema>;

export const newGameSchema = z.object({
  kind: gameKindSchema,
  opponent: opponentSchema.exclude(['online']),
  level: levelSchema.default('medium'),
  settings: jsonObjectSchema.default({}),
});
export type NewGame = z.infer<typeof newGameSchema>;
export type NewGameInput = z.input<typeof newGameSchema>;

/** Who holds a seat: its players, or the computer at a level. */
export const teamSchema = z.object({
  players: z.array(playerSchema),
  computer: levelSchema.nullable(),
});
export type Team = z.infer<typeof teamSchema>;

export const gameResultSchema = z.object({
  /** Empty in a draw. */
  winners: z.array(seatSchema),
  reason: z.enum(['score', 'draw', 'showdown', 'resignation', 'timeout']),
});
export type GameResult = z.infer<typeof gameResultSchema>;

export const suggestionSchema = z.object({ playerId: idSchema, letter: z.string() });
export type Suggestion = z.infer<typeof suggestionSchema>;

export const gameSchema = z.object({
  id: idSchema,
  kind: gameKindSchema,
  /** Rises with every move. */
  version: z.int(),
  status: z.enum(['playing', 'over']),
  opponent: opponentSchema,
  ranked: z.boolean(),
  /** For a daily challenge, its date. */
  daily: dateSchema.nullable(),
  /** The room that it is played in: for its players, or for anyone if the room is open to all. */
  roomCode: z.string().nullable(),
  settings: jsonObjectSchema,
  seats: z.array(teamSchema),
  /** The seats that the caller holds: none for a spectator, all of them on one device. */
  yourSeats: z.array(seatSchema),
  toMove: z.array(seatSchema),
  deadline: timeSchema.nullable(),
  /** By seat: how many times in a row its time has run out. Twice forfeits the game. */
  missed: z.array(z.int()),
  startedAt: timeSchema,
  view: jsonObjectSchema,
  /** The letters that the caller's team has marked. */
  suggestions: z.array(suggestionSchema),
  result: gameResultSchema.nullable(),
});
export type Game = z.infer<typeof gameSchema>;

/** A game whose kind is known, and with it the shape of its settings and view. */
export type GameOf<Kind extends GameKind> = Omit<Game, 'kind' | 'settings' | 'view'> & {
  kind: Kind;
  settings: SettingsOf<Kind>;
  view: ViewOf<Kind>;
};

/** What the moves of all games have in common. The rest is the game's own contract. */
export const moveEnvelopeSchema = z.looseObject({ type: z.string(), seat: seatSchema.optional() });
export type MoveEnvelope = z.infer<typeof moveEnvelopeSchema>;

export type Move<Kind extends GameKind = GameKind> = (MoveOf<Kind> | { type: 'resign' }) & {
  seat?: number;
};

export const moveKeySchema = z.string().min(1).max(limits.idempotencyKeyLength);

export const suggestionsSchema = z.object({ letters: z.array(z.string()).max(limits.wordLength) });

export const reactionSchema = z.object({ reaction: z.enum(reactions) });

export const moveQuerySchema = z.object({ steps: z.stringbool().default(false) });

/** `steps` are the game after the caller's move and each of the computer's but the last. */
export type GameWithSteps = Game & { steps: Game[] };
