import type { Session } from '@reverse-hangman/shared/contracts/player';
import type { Connection } from '../../platform/api/connection';
import { codeOf } from '../../platform/api/problems';

/** Whether a guest has games or lists. What cannot be looked up just now may be there. */
export async function hasBelongings({ apiOf }: Connection, guest: Session): Promise<boolean> {
  const [api, limit] = [apiOf(guest), 1];
  try {
    const pages = await Promise.all([
      api('GET /history', { query: { limit, player: guest.player.id } }),
      api('GET /games', { query: { limit } }),
      api('GET /dictionaries', { query: { limit, mine: true } }),
    ]);
    return pages.some(({ items }) => items.length > 0);
  } catch (error) {
    return codeOf(error) !== 'unauthenticated';
  }
}
