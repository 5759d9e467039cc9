import * as z from 'zod';
import { limits } from '../limits';
import { publicThingTypes, rulings, thingTypes } from '../things';
import { idSchema, languageSchema, timeSchema, typedTextSchema } from './basics';
import { gameKindSchema } from './game';
import { pageQuerySchema } from './page';
import { playerSchema } from './player';

export const thingRefSchema = z.object({
  type: z.enum(thingTypes),
  id: idSchema.describe('Its code or id, as its link has it.'),
});
export type ThingRef = z.infer<typeof thingRefSchema>;

export const thingSchema = z
  .object({
    ...thingRefSchema.shape,
    kind: gameKindSchema.nullable().describe('Null for a list.'),
    title: z.string().nullable(),
    owner: playerSchema.nullable().describe('Null for a guest whose name is not known.'),
    ownerId: idSchema,
    open: z.boolean(),
    closable: z.boolean().describe('Whether closing it would still end it, or take a text away.'),
    clues: z.array(z.string()).describe("A challenge's, as its guessers see them."),
    players: z.array(playerSchema).describe('Those in a room, or at the top of a tournament.'),
    count: z.int().describe("Of its players, or of a list's words."),
  })
  .meta({ id: 'Thing', description: 'Something that a player has made. It holds no secret word.' });
export type Thing = z.infer<typeof thingSchema>;

export const publicThingsQuerySchema = pageQuerySchema.extend({
  type: z.enum(publicThingTypes).default('room').describe('Which of them.'),
});

export const thingSearchSchema = z.object({
  text: z.string().trim().min(1).max(limits.linkLength).describe('A code, an id or a link.'),
});

export const newRulingSchema = z.object({
  dictionary: idSchema.describe("A bundled one, or the host's."),
  word: typedTextSchema,
  ruling: z.enum(rulings),
});
export type NewRuling = z.infer<typeof newRulingSchema>;

export const wordRulingSchema = z
  .object({
    id: z.int(),
    ...newRulingSchema.shape,
    language: languageSchema,
    letters: z.string().describe('The word as it is played. It stands for every spelling of them.'),
    at: timeSchema,
  })
  .meta({ id: 'WordRuling' });
export type WordRuling = z.infer<typeof wordRulingSchema>;

/** Between the services: all that admins have decided and that holds until they undo it. */
export interface Sanctions {
  /** Empty while there are none. */
  version: string;
  rulings: Omit<WordRuling, 'id' | 'at'>[];
  bannedIds: string[];
}
