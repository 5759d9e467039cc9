// What a caller can do with a tournament's code.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { codeThrottle } from '../codes';
import { isFull, mayReturn } from './arena';
import { afterCall } from './attendance';
import type { Entrants } from './entrants';
import { rowOf, type Scene } from './journal';
import type { Keeper } from './keeper';
import { deleted, noSuchTournament } from './tournament';

/** Each throws `not-found` if the tournament is not there. */
export interface Actions {
  /**
   * After too many wrong codes, an address gets `rate-limited` for right and wrong ones alike,
   * except for a public tournament and for one that the caller takes part in.
   */
  find: (code: string, caller: Player | null, address: string) => Promise<Scene>;
  /** Takes a request as this player's sign of life. */
  visit(scene: Scene, playerId: string | undefined): Promise<Scene>;
  join(scene: Scene, player: Player): Promise<Scene>;
  pause(scene: Scene, player: Player): Promise<void>;
  remove(scene: Scene, caller: Player): Promise<void>;
}

interface ActionsParts extends Pick<Kit, 'counters' | 'rateLimited'> {
  keeper: Keeper;
  entrants: Entrants;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
  now: () => number;
}

const forbidden = (detail: string): ProblemError => new ProblemError('forbidden', detail);

function found(scene: Scene | null): Scene {
  if (scene) return scene;
  throw noSuchTournament();
}

function requireOpenTo(scene: Scene, player: Player): void {
  if (scene.tournament.status === 'over')
    throw new ProblemError('wrong-phase', 'This tournament is over.');
  const row = rowOf(scene, player);
  if (row && row.state !== 'in' && !mayReturn(row))
    throw forbidden(`You have come back ${limits.tournamentReturns} times, and cannot again.`);
  if (row || !isFull(scene.arena)) return;
  const detail = `This tournament is full: it takes ${limits.tournamentPlayers} players.`;
  throw new ProblemError('room-full', detail);
}

export function createActions(parts: ActionsParts): Actions {
  const { keeper, entrants, isBlocked, counters, rateLimited, now } = parts;
  const countTry = codeThrottle(parts);
  const joins = createThrottle(counters, 'joins', limits.tournamentJoinsPerMinute, 60_000);

  async function requireWelcome({ tournament }: Scene, player: Player): Promise<void> {
    if (player.guest && tournament.visibility === 'public')
      throw forbidden('A public tournament is for accounts.');
    if (player.bot && !tournament.bots) throw forbidden('This tournament takes no bots.');
    if (await isBlocked(player.id, tournament.host.id))
      throw new ProblemError('forbidden', 'You cannot join this tournament.', {
        reason: 'blocked',
      });
  }

  return {
    async find(code, caller, address) {
      const scene = await keeper.read(code);
      const { visibility, host } = scene?.tournament ?? {};
      const takesPart = scene && caller && (host?.id === caller.id || scene.keys.has(caller.id));
      if (!takesPart && visibility !== 'public') await countTry(address, scene !== null);
      return found(scene);
    },

    async visit(scene, id) {
      const { code, status } = scene.tournament;
      const row = id !== undefined && rowOf(scene, { id });
      const entries = row && status === 'playing' ? afterCall(row, now()) : [];
      return entries.length > 0 ? found(await keeper.note(code, ...entries)) : scene;
    },

    async join(before, player) {
      const { code } = before.tournament;
      requireOpenTo(before, player);
      await requireWelcome(before, player);
      if (rateLimited) await joins.take(`${code} ${player.id}`);

      const entrant = await entrants.enter(code, player);
      const { key } = entrant;
      // A guest's new name is in their token alone.
      const row = rowOf(before, player);
      if (player.guest && (!row || mayReturn(row)) && player.name !== entrant.player.name) {
        await entrants.change(entrant, { player });
        await keeper.note(code, { type: 'renamed', key });
      }
      const scene = found(
        await keeper.change(code, ({ status }) =>
          status === 'over' ? {} : { entries: [{ type: 'joined', key, at: now() }] },
        ),
      );
      requireOpenTo(scene, player);
      return scene;
    },

    async pause(scene, player) {
      const row = rowOf(scene, player);
      if (row) await keeper.note(scene.tournament.code, { type: 'paused', key: row.key });
    },

    async remove({ tournament }, caller) {
      if (tournament.host.id !== caller.id) throw forbidden('Only its host can do that.');
      await keeper.change(tournament.code, () => ({ set: deleted(now()) }));
    },
  };
}
