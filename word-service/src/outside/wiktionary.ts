import { setTimeout } from 'node:timers/promises';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { casesOf } from '../letter-case';
import { guarded } from './guarded';
import { getterFor, unusable } from './http';
import { credited, type OutsideDictionary } from './outside-dictionary';
import type { Meanings } from './wiktionary-page';

/** The end of a round waits this long for a meaning. */
const patienceMs = 700;

/** One page has a term in every language, so all languages share the answers and the allowance. */
export function wiktionary(
  baseUrl: string,
  contact: string | undefined,
  kit: Kit,
): (language: Language) => OutsideDictionary {
  const get = getterFor(baseUrl, {
    'User-Agent': `reverse-hangman${contact ? ` (${contact})` : ''}`,
  });

  async function ask(term: string): Promise<Meanings> {
    const reply = await get(`/page/definition/${encodeURIComponent(term.replaceAll(' ', '_'))}`);
    // A 404 that is not JSON comes from a proxy, and says nothing of the word.
    if (reply.status === 404 && typeof reply.data === 'object') return {};

    const { pageSchema, meaningsOn } = await import('./wiktionary-page');
    const page = reply.status === 200 && pageSchema.safeParse(reply.data).data;
    if (page) return meaningsOn(page);
    throw unusable(reply);
  }

  const pageOf = guarded(ask, {
    name: 'Wiktionary',
    callsPerMinute: contact ? 200 : 10,
    api: 'wiktionary',
    kit,
  });

  return (language) => ({
    async lookUp(typed, asker) {
      for (const word of casesOf(typed, language)) {
        const meaning = (await pageOf(word, asker))[language];
        if (meaning !== undefined) return { word, ...credited(word, meaning) };
      }
      return null;
    },
    async define(word, asker) {
      const page = await Promise.race([
        pageOf(word, asker).catch(() => null),
        setTimeout(patienceMs, null, { ref: false }),
      ]);
      return credited(word, page?.[language]);
    },
  });
}
