import type { Kit } from '@reverse-hangman/shared/node/service';
import * as z from 'zod';
import { shorten } from '../definitions';
import { guarded } from './guarded';
import { getterFor, unusable } from './http';
import type { OutsideAnswer, OutsideDictionary } from './outside-dictionary';

const meaningSchema = z.object({ definitions: z.array(z.object({ definition: z.string() })) });
const entriesSchema = z.array(z.object({ meanings: z.array(meaningSchema).catch([]) })).min(1);

/** A 404 without this body comes from a proxy or a wrong address, and says nothing of the word. */
const notFoundSchema = z.object({ title: z.string(), message: z.string() });

/** It allows 450 in five minutes. */
const callsPerMinute = 90;

/** The Free Dictionary API, which knows English alone. */
export function freeDictionary(baseUrl: string, kit: Kit): OutsideDictionary {
  const get = getterFor(baseUrl);

  async function ask(word: string): Promise<OutsideAnswer> {
    const reply = await get(`/entries/en/${encodeURIComponent(word)}`);
    const entries = reply.status === 200 && entriesSchema.safeParse(reply.data).data;
    if (entries) {
      const [first] = entries.flatMap((entry) => entry.meanings).flatMap((one) => one.definitions);
      return { exists: true, word, definition: first && shorten(first.definition) };
    }
    if (reply.status === 404 && notFoundSchema.safeParse(reply.data).success)
      return { exists: false };
    throw unusable(reply);
  }

  return {
    lookUp: guarded(ask, { name: 'The dictionary API', api: 'dictionary', callsPerMinute, kit })
      .need,
    // English has its meanings offline, so a listed word never leaves the server.
    define: () => Promise.resolve(undefined),
  };
}
