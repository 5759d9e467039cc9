import type { NewGame } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { orThrow } from '@reverse-hangman/shared/result';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { idsForKey } from './game-id';
import type { Referee } from './referee';
import { seatingFor } from './seats';

/** Starts a player's game, once for each key. */
type StartGame = (player: Player, request: NewGame, key?: string) => Promise<StoredGame>;

export function gameStarter(
  store: GameStore,
  referee: Referee,
  derive: Kit['derive'],
  now: () => number,
): StartGame {
  const inOrder = oneAtATime();

  return async (player, request, key) => {
    const { kind, opponent, settings } = request;
    const seats = orThrow(seatingFor(player, request));
    const table = { kind, opponent, settings, seats, venue: null };
    if (key === undefined) return referee.start(table);

    return inOrder(`${player.id} ${key}`, async () => {
      const { today, yesterday } = idsForKey(derive, player.id, key, now());
      const begun = (await store.load(today)) ?? (await store.load(yesterday));
      try {
        return begun ?? (await referee.start({ ...table, id: today }));
      } catch (error) {
        // Another replica may have had the same request.
        const theirs = await store.load(today);
        if (theirs) return theirs;
        throw error;
      }
    });
  };
}
