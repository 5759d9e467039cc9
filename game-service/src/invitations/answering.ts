import { randomUUID } from 'node:crypto';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { requireFree, requireSlowRoom } from '../engine/seats';
import type { StoredInvitation } from './invitation';
import { pairThrottle, requireMatch, type InvitingParts } from './inviting';

export interface Answering {
  /** The `key` with which this player has accepted it gives the same game again. */
  accept: (id: string, player: Player, key?: string) => Promise<Game>;
  /** The inviter withdraws, and the invitee declines. It is safe to repeat. */
  drop: (id: string, player: Player) => Promise<void>;
}

const tooLate = ({ stage }: StoredInvitation): ProblemError =>
  new ProblemError('wrong-phase', `This invitation has already been ${stage.status}.`);

export function createAnswering(parts: InvitingParts): Answering {
  const { keeper, games, engine, isBlocked } = parts;
  const byPair = pairThrottle(parts.counters);
  // Two accounts of one person could otherwise hand each other points all day.
  const ratedByPair = createThrottle(
    parts.counters,
    'rated games between you two',
    limits.ratedGamesPerPairPerDay,
    dayMs,
  );

  async function requireAcceptable(invitation: StoredInvitation, by: Player): Promise<void> {
    const { from, to, stage, rated, days } = invitation;
    if (from.id === by.id) throw new ProblemError('forbidden', 'This is your own invitation.');
    if (to && to.id !== by.id)
      throw new ProblemError('forbidden', 'This invitation is for somebody else.');
    if (stage.status !== 'open') throw tooLate(invitation);
    await requireMatch([from, by], rated, isBlocked);
    for (const player of [by, from]) await (days ? requireSlowRoom : requireFree)(games, player);
    if (rated && parts.rateLimited) await ratedByPair.take([from.id, by.id].sort().join());
  }

  return {
    async accept(id, by, key) {
      const accepted = await keeper.change(id, async (invitation) => {
        const { stage } = invitation;
        if (key && stage.status === 'accepted' && stage.by.id === by.id && stage.key === key)
          return invitation;
        await requireAcceptable(invitation, by);
        return { ...invitation, stage: { status: 'accepted', by, key, gameId: randomUUID() } };
      });
      if (accepted.stage.status !== 'accepted') throw tooLate(accepted);
      await byPair.forget(`${accepted.from.id} ${by.id}`);
      return engine.get(accepted.stage.gameId, by);
    },

    async drop(id, player) {
      await keeper.change(id, (invitation) => {
        const { from, to, stage } = invitation;
        if (player.id !== from.id && player.id !== to?.id)
          throw new ProblemError('forbidden', 'This invitation is neither from you nor for you.');
        if (stage.status === 'accepted') throw tooLate(invitation);
        if (stage.status !== 'open') return invitation;
        const status = player.id === from.id ? 'withdrawn' : 'declined';
        return { ...invitation, stage: { status } };
      });
    },
  };
}
