import { clientOf } from '@reverse-hangman/shared/client/api';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import type { gameInternalApi } from '@reverse-hangman/shared/routes/game-internal';

/**
 * The challenges that a player made or played, as pieces of JSON. If game-service is down, this
 * throws before a download has begun.
 */
export async function challengesOf(games: Transport, id: string): Promise<AsyncIterable<string>> {
  const call = clientOf<typeof gameInternalApi>(games);
  const pageAt = (cursor?: string): Promise<Page<Challenge>> =>
    call('GET /players/:id/challenges', { id, query: { cursor } });

  async function* text(first: Page<Challenge>): AsyncGenerator<string> {
    let separator = '';
    yield '[';
    for (let page = first; ; page = await pageAt(page.next)) {
      for (const challenge of page.items) {
        yield separator + JSON.stringify(challenge);
        separator = ',';
      }
      if (page.next === null) break;
    }
    yield ']';
  }
  return text(await pageAt());
}
