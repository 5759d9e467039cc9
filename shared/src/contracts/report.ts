import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, timeSchema, typedTextSchema } from './basics';
import { thingRefSchema } from './moderation';
import { playerSchema } from './player';

const comment = z
  .string()
  .trim()
  .max(limits.reportCommentLength)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be one line of text')
  .default('');

export const newReportSchema = z.discriminatedUnion('about', [
  z.object({
    about: z.literal('name'),
    playerId: idSchema,
    place: thingRefSchema.optional().describe('Where a guest was met, if not in a game.'),
    comment,
  }),
  z.object({ about: z.literal('title'), place: thingRefSchema, comment }),
  z.object({ about: z.literal('clue'), code: idSchema.describe("The challenge's."), comment }),
  z.object({ about: z.literal('list'), id: idSchema, comment }),
  z.object({
    about: z.enum(['meaning', 'word']).describe('A `word` is one that the dictionary lacks.'),
    dictionary: idSchema.describe("A bundled one, or the host's."),
    word: typedTextSchema,
    comment,
  }),
]);
export type NewReport = z.infer<typeof newReportSchema>;
export type NewReportInput = z.input<typeof newReportSchema>;

const remedySchema = z.enum([
  'dismiss',
  'take-name',
  'close',
  'ban',
  'allow',
  'block',
  'hide-meaning',
]);
export type Remedy = z.infer<typeof remedySchema>;

const about = z.enum(['name', 'title', 'clue', 'list', 'meaning', 'word']);
export type About = z.infer<typeof about>;

export const reportSchema = z
  .object({
    id: z.int(),
    at: timeSchema,
    about,
    text: z
      .string()
      .describe('What the server found when it was reported. Clues have a line each.'),
    word: z.string().nullable(),
    dictionary: idSchema.nullable().describe('That of the word, or the list that was reported.'),
    owner: playerSchema.nullable().describe('Whose name or text it is.'),
    reporters: z.int().describe(`Counted up to ${limits.reporters}.`),
    comments: z.array(z.string()),
    remedies: z.array(remedySchema).describe('The ways to settle it.'),
  })
  .meta({ id: 'Report' });
export type Report = z.infer<typeof reportSchema>;

export const settlementSchema = z.object({ remedy: remedySchema });

/** It has nothing of the reported text, which may hold more than the reporter has seen. */
export const ownReportSchema = z.object({ at: timeSchema, about, comment: z.string() });
export type OwnReport = z.infer<typeof ownReportSchema>;
