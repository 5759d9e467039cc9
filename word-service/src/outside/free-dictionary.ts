import type { Kit } from '@reverse-hangman/shared/node/service';
import * as z from 'zod';
import { guarded } from './guarded';
import { getterFor, unusable } from './http';
import {
  credited,
  definitionAmong,
  type OutsideDictionary,
  type OutsideWord,
} from './outside-dictionary';

const meaningSchema = z.object({ definitions: z.array(z.object({ definition: z.string() })) });
const entriesSchema = z.array(z.object({ meanings: z.array(meaningSchema).catch([]) })).min(1);

/** A 404 without this body comes from a proxy or a wrong address, and says nothing of the word. */
const notFoundSchema = z.object({ title: z.string(), message: z.string() });

/** It allows 450 in five minutes. */
const callsPerMinute = 90;

/** The Free Dictionary API, which knows English alone. `spare` is asked whenever it cannot tell. */
export function freeDictionary(
  baseUrl: string,
  spare: OutsideDictionary | null,
  kit: Kit,
): OutsideDictionary {
  const get = getterFor(baseUrl);

  async function ask(word: string): Promise<{ found: OutsideWord | null }> {
    const reply = await get(`/entries/en/${encodeURIComponent(word)}`);
    const entries = reply.status === 200 && entriesSchema.safeParse(reply.data).data;
    if (entries) {
      const senses = entries
        .flatMap(({ meanings }) => meanings)
        .flatMap(({ definitions }) => definitions)
        .map(({ definition }) => ({ text: definition, labels: [] }));
      return { found: { word, ...credited(word, definitionAmong(senses)) } };
    }
    if (reply.status === 404 && notFoundSchema.safeParse(reply.data).success)
      return { found: null };
    throw unusable(reply);
  }
  const answerFor = guarded(ask, {
    name: 'The dictionary API',
    api: 'dictionary',
    callsPerMinute,
    kit,
  });

  return {
    async lookUp(word, asker) {
      try {
        return (await answerFor(word, asker)).found;
      } catch (error) {
        if (!spare) throw error;
        return spare.lookUp(word, asker);
      }
    },
    // English has its meanings offline, so a listed word never leaves the server.
    define: () => Promise.resolve({}),
  };
}
