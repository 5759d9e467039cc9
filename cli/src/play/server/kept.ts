// The sessions that are kept between visits: a guest and an account for each server.
import { createHash } from 'node:crypto';
import { sessionSchema } from '@reverse-hangman/shared/contracts/player';
import * as z from 'zod';
import { forget, readSaved, save } from '../saved';

const keptSchema = sessionSchema.extend({
  /** A pasted token, which the terminal can neither renew nor end. */
  isPasted: z.boolean().optional(),
});
export type KeptSession = z.infer<typeof keptSchema>;

interface Kept {
  read(): KeptSession | undefined;
  save(session: KeptSession): boolean;
  forget(): void;
}

export function keptFor(serverIdentity: string, folder: 'guests' | 'accounts'): Kept {
  const name = createHash('sha256').update(serverIdentity).digest('hex').slice(0, 16);
  const file = `${folder}/${name}.json`;
  return {
    read: () => keptSchema.safeParse(readSaved(file)).data,
    save: (session) => save(file, session),
    forget: () => forget(file),
  };
}
