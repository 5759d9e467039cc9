import { randomUUID } from 'node:crypto';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { mapInSlices } from '../in-slices';
import type { Channel } from '../live/hub';
import type { OneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { recordOf } from './record';
import { resultOf } from './status';
import type { GameUpdate } from './watching';

/** With an id for one game alone, so that games cannot be tied to the person or to each other. */
const nobody = (): Player => ({ id: randomUUID(), name: 'Anonymous', guest: true });

/** The rules keep ids wherever they like, and the engine does not know their state. */
const withId = <Value>(value: Value, from: string, to: string): Value =>
  JSON.parse(JSON.stringify(value).replaceAll(`"${from}"`, `"${to}"`)) as Value;

/** Null if there is nothing to change. Who has a seat of their own takes over no other. */
function withSuccessor(game: StoredGame, from: string, successor: Player): StoredGame | null {
  const players = game.seats.flatMap((team) => team.players);
  const former = players.find(({ id }) => id === from);
  const seated = players.find(({ id }) => id === successor.id);
  const isRenamed =
    seated === former &&
    (seated?.name !== successor.name ||
      seated.guest !== successor.guest ||
      seated.bot !== successor.bot);
  if (!former || (seated && !isRenamed)) return null;

  const seats = game.seats.map((team) => ({
    ...team,
    players: team.players.map((one) => (one.id === from ? successor : one)),
  }));
  return withId({ ...game, revision: game.revision + 1, seats }, from, successor.id);
}

/** Puts whoever stands for a player now into each of the player's games, finished ones too. */
export function reseatPlayers(
  store: GameStore,
  updates: Channel<GameUpdate>,
  inOrder: OneAtATime,
): OnChange {
  async function reseat(id: string, from: string, successor: Player): Promise<void> {
    const before = await store.load(id);
    const game = before && withSuccessor(before, from, successor);
    if (!game) return;

    const to = successor.id;
    const result = resultOf(game);
    const moves = result ? await store.movesOf(id) : [];
    const record =
      result &&
      (await recordOf(game, result, await mapInSlices(moves, (move) => withId(move, from, to))));
    if (await store.reseat({ game, from, to, record }))
      updates.publish(id, { type: 'changed', game });
    else await reseat(id, from, successor);
  }

  return async ({ playerId, becomes }) => {
    for (const id of await store.gamesOf(playerId))
      await inOrder(id, () => reseat(id, playerId, becomes ?? nobody()));
  };
}
