// What slow games need beside the engine: alarms, notices, and an end when a player is gone.
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Engine } from '../engine/engine';
import { subscribe } from '../events/subscribe';
import { hasCode } from '../has-code';
import { invitationsSchema } from '../invitations/invitation';
import type { Notices } from '../notices/notices';
import { collectionIn } from '../store/collections';
import type { Store, StoredGame } from '../store/store';
import { createAlarms, type Alarms } from './alarms';
import type { Downtime } from './downtime';
import { slowNotices } from './notices';

interface SlowGames extends Pick<Alarms, 'ring'> {
  jobs: Job[];
  /** It resigns a deleted account's games, and so comes before the engine gives its seats away. */
  onChange: OnChange;
}

interface SlowGamesParts {
  store: Store;
  engine: Engine;
  notices: Notices;
  downtime: Downtime;
  now: () => number;
  logger: Logger;
}

export function startSlowGames(parts: SlowGamesParts): SlowGames {
  const { store, engine, downtime, now, logger } = parts;
  const { games, documents } = store;
  const invitations = collectionIn(documents, invitationsSchema);
  const tell = slowNotices(parts.notices);

  /** An invitation lets go of its first word only after playing it, so the game is read last. */
  async function isMoveComing({ id, version, origin }: StoredGame): Promise<boolean> {
    if (version > 0 || origin?.type !== 'invitation') return false;
    const invitation = await invitations.load(origin.id);
    return Boolean(invitation?.word) || (await games.load(id))?.version !== 0;
  }

  const { timers } = engine;
  const alarms = createAlarms({ documents, timers, tell, downtime, isMoveComing, now });

  async function tellOfEnd(gameId: string, result: GameResult): Promise<void> {
    const game = await games.load(gameId);
    const last = (await games.movesOf(gameId)).at(-1);
    if (game) await tell.gameOver(game, result, last?.playerId ?? null);
  }

  const following = subscribe(store, logger, {
    name: 'slow',
    types: ['turn', 'ended'],
    only: ({ days }) => days !== undefined,
    async handle(event) {
      await alarms.tend(event.gameId);
      if (event.type === 'ended') await tellOfEnd(event.gameId, event.result);
    },
  });

  async function resign(gameId: string, playerId: string): Promise<void> {
    const game = await games.load(gameId);
    const player = game?.seats.flatMap(({ players }) => players).find(({ id }) => id === playerId);
    if (!player || game?.days === undefined || !game.clock) return;
    try {
      await engine.play(gameId, player, { type: 'resign' }, {});
    } catch (error) {
      // Another replica, or the clock, has ended it.
      if (!hasCode(error, 'wrong-phase', 'forbidden')) throw error;
    }
  }

  return {
    ring: alarms.ring,
    jobs: [following, startJob('Watching slow clocks', 1000, logger, alarms.ring)],
    async onChange({ playerId, becomes }) {
      if (becomes) return;
      for (const gameId of await games.gamesOf(playerId)) await resign(gameId, playerId);
    },
  };
}
