// Makes the game of a pairing. The pairing is stored first, with its game's id, so any replica can
// take up what a killed one has left, and two that try at once make one game.
import type { Engine } from '../engine/engine';
import { hasCode } from '../has-code';
import type { GameStore } from '../store/store';
import type { Pairing } from './arena';
import type { Scene } from './journal';
import type { Keeper } from './keeper';
import { originType } from './tournament';

/** If it throws, the pairing stands and can be tried again. */
export type StartGame = (scene: Scene, pairing: Pairing) => Promise<void>;

interface StarterParts {
  keeper: Keeper;
  games: GameStore;
  engine: Engine;
  now: () => number;
}

export function createStarter({ keeper, games, engine, now }: StarterParts): StartGame {
  return async (scene, { gameId, keys }) => {
    if (await games.load(gameId)) return;
    const { code, kind, settings, visibility, status } = scene.tournament;
    const players = keys.flatMap((key) => scene.players.get(key) ?? []);
    const current = await Promise.all(players.map(({ id }) => games.onlineGameOf(id)));
    if (status === 'over' || current.some((game) => game && game.id !== gameId)) {
      await keeper.note(code, { type: 'dropped', gameId, keys });
      return;
    }

    try {
      await engine.start({
        id: gameId,
        kind,
        settings,
        opponent: 'online',
        origin: { type: originType, id: code },
        listed: visibility === 'public',
        seats: players.map((player) => ({ players: [player], computer: null })),
      });
    } catch (error) {
      if (hasCode(error, 'already-playing')) return;
      if (!hasCode(error, 'invalid-request')) throw error;
      // Its word list has gone, so there can be no further game.
      await keeper.change(code, ({ endsAt }) => ({
        set: { status: 'over', endsAt: Math.min(endsAt, now()) },
      }));
    }
  };
}
