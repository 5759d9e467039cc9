// What history-service asks for on an admin's behalf, and what a ban ends.
import type { Thing, ThingRef } from '@reverse-hangman/shared/contracts/moderation';
import { everything, pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { gameThingsInternalApi } from '@reverse-hangman/shared/routes/moderation-internal';
import type { Router } from 'express';
import type { Engine } from '../engine/engine';
import { hasCode } from '../has-code';
import type { Notices } from '../notices/notices';
import type { Store } from '../store/store';
import { tellOfClosing, type Listed, type Moderated } from './moderated';

interface Moderation {
  routes: Router;
  onBan: (playerId: string) => Promise<void>;
}

interface ModerationParts {
  store: Store;
  engine: Engine;
  notices: Notices;
  things: Record<'room' | 'tournament' | 'invitation', Listed> & { challenge: Moderated };
}

export function startModeration(
  { store, engine, notices, things }: ModerationParts,
  kit: Kit,
): Moderation {
  const find = async ({ type, id }: ThingRef): Promise<Thing | null> =>
    type === 'list' ? null : things[type].find(id);

  /** A team plays on without them, and a game with nobody else in it keeps nobody waiting. */
  async function resignGames(playerId: string): Promise<void> {
    for (const { id, opponent, seats } of await store.games.openGamesOf(playerId, everything)) {
      const team = seats.find(({ players }) => players.some((one) => one.id === playerId));
      const [player, teammate] = team?.players ?? [];
      if (opponent !== 'online' || !player || teammate) continue;
      await engine.play(id, player, { type: 'resign' }, {}).catch((error: unknown) => {
        // It has ended meanwhile, or they are out of it already.
        if (!hasCode(error, 'wrong-phase', 'forbidden', 'not-your-turn', 'not-found')) throw error;
      });
    }
  }

  return {
    routes: routerFor(gameThingsInternalApi, kit, {
      'GET /things': ({ query }) =>
        pageByOffset(query, (range) => things[query.type].listPublic(range)),
      'POST /things/find': async ({ body }) => ({ thing: await find(body) }),
      async 'POST /things/close'({ body }) {
        const thing = await find(body);
        if (thing && thing.type !== 'list') await things[thing.type].close(thing.id);
        return { thing };
      },
      'POST /players/:id/removed-lists': ({ id, body }) =>
        tellOfClosing(notices, [id], 'list', body.listId),
    }),
    async onBan(playerId) {
      // First what could give them another game.
      await things.invitation.onBan(playerId);
      await things.tournament.onBan(playerId);
      await resignGames(playerId);
      await things.room.onBan(playerId);
      await things.challenge.onBan(playerId);
    },
  };
}
