// A deleted account's games stay, and stay in everybody's totals. All else under its id goes.
import type { Archive } from '../games/archive';
import { anonymise } from './recasting';
import { withdrawFromSome } from './withdrawal';

/** Goes a few games at a time, and takes up again where a crash left off. */
export async function finishErasure({ database, write }: Archive, playerId: string): Promise<void> {
  for (let more = true; more;) {
    const games = await write((transaction) =>
      withdrawFromSome(transaction, playerId, (game) => anonymise(game, playerId)),
    );
    more = games.length > 0;
  }
  await database.erasure.update({ where: { playerId }, data: { done: true } });
}
