import * as z from 'zod';

/** What a word's giver has written beside its letters. Each field is left out where there is none. */
export const wordingSchema = z.object({
  written: z.string().optional().describe('The word as its list has it, such as "der Hund, -e".'),
  article: z.string().optional().describe('The article or "to" that goes before the word.'),
  clue: z.string().optional().describe("Its list's clue, which is shown as its meaning."),
});
export type Wording = z.infer<typeof wordingSchema>;

/** What a guesser is told besides the blanks. */
export const leadsSchema = z.object({
  article: z.string().nullish().describe('The article or "to" that goes before the blanks.'),
  clue: z
    .string()
    .nullish()
    .describe('Until the round is over, only with `clues`, and with the word blanked out of it.'),
});
export type Leads = z.infer<typeof leadsSchema>;

/** A copy of any state, view or move, without the clues in it. */
export const withoutClues = <Value extends object>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (key, one: unknown) =>
    key === 'clue' ? undefined : one,
  ) as Value;

export const cluesSetting = z
  .boolean()
  .default(true)
  .describe("Whether a word's clue from an own list is shown while it is guessed.");
