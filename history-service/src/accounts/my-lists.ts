import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { EntryPage } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';

async function* entriesText(words: Transport, id: string): AsyncGenerator<string> {
  let cursor: string | undefined;
  do {
    const page = await words.json<EntryPage>('GET', `/dictionaries/${id}/entries`, {
      query: { cursor },
    });
    const items = JSON.stringify(page.items).slice(1, -1);
    if (items) yield cursor ? `,${items}` : items;
    cursor = page.next ?? undefined;
  } while (cursor);
}

async function* listsText(words: Transport, lists: Dictionary[]): AsyncGenerator<string> {
  yield '[';
  for (const [nth, list] of lists.entries()) {
    yield `${nth > 0 ? ',' : ''}${JSON.stringify(list).slice(0, -1)},"entries":[`;
    yield* entriesText(words, list.id);
    yield ']}';
  }
  yield ']';
}

/**
 * A player's uploads with their entries, as pieces of JSON. If word-service is down, this throws
 * before a download has begun.
 */
export const listsOf = async (words: Transport, playerId: string): Promise<AsyncIterable<string>> =>
  listsText(words, await words.json<Dictionary[]>('GET', `/players/${playerId}/dictionaries`));
