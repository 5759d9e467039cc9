import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChallengeOutline } from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { challengesApi } from '@reverse-hangman/shared/routes/challenges';
import type { Request, Router } from 'express';
import { requireMaker, type StoredChallenge } from './challenge';
import type { ChallengeCore } from './challenges';
import { csvFileName, resultsCsv } from './csv';
import { entrantLists, type Entrant } from './entrant';
import type { Found } from './finder';
import { previewOf } from './preview';
import { hardestWords, resultsPage, selected } from './results';

interface Call {
  code: string;
  caller: Player | null;
  request: Request;
}

export function challengeRoutes(core: ChallengeCore, kit: Kit): Router {
  const { keeper, tables, play, presenter, managing, engine } = core;

  /** With the caller's last board scored, so that they wait for no event. */
  async function visit({ code, caller, request }: Call): Promise<Found> {
    const found = await core.find(code, caller, addressOf(request));
    const { challenge, entrant } = await core.withNameOf(caller, found);
    return { challenge, entrant: entrant && (await play.settled(challenge, entrant)) };
  }

  async function own(call: Call): Promise<StoredChallenge> {
    const { challenge } = await visit(call);
    requireMaker(challenge, call.caller);
    return challenge;
  }

  async function outlinesOf(entrants: Entrant[]): Promise<ChallengeOutline[]> {
    const outlines = [];
    for (const entrant of entrants) {
      const challenge = await keeper.load(entrant.code);
      if (challenge)
        outlines.push(await presenter.outline(challenge, await play.settled(challenge, entrant)));
      await nextTurn();
    }
    return outlines;
  }

  return routerFor(challengesApi, kit, {
    'POST /challenges': async ({ caller, body, key, request }) =>
      presenter.present(
        await core.make(caller, body, { key, address: addressOf(request) }),
        caller,
      ),

    async 'GET /challenges'({ caller, query }) {
      const page = await pageByOffset(query, (range) =>
        tables.list(entrantLists.shownTo(caller.id), range),
      );
      return { ...page, items: await outlinesOf(page.items) };
    },

    async 'GET /challenges/:code'(call) {
      const { challenge, entrant } = await visit(call);
      return presenter.show(await presenter.sceneOf(challenge), call.caller, entrant);
    },

    'GET /challenges/:code/preview': ({ code, request }) =>
      previewOf(core, code, addressOf(request), kit.site.name),

    'PATCH /challenges/:code': async (call) =>
      presenter.present(await managing.edit(await own(call), call.body), call.caller),

    'DELETE /challenges/:code': async (call) => managing.remove(await own(call)),

    async 'POST /challenges/:code/games'(call) {
      const { challenge, entrant } = await visit(call);
      const { gameId, isNew } = await play.take(challenge, call.caller, entrant);
      if (isNew) call.response.status(201);
      return engine.get(gameId, call.caller);
    },

    async 'GET /challenges/:code/results'(call) {
      const { caller, query, response } = call;
      const challenge = query.format === 'csv' ? await own(call) : (await visit(call)).challenge;
      const { rows } = await tables.read(challenge.code);
      if (query.format === 'json') {
        response.type('json').end(await resultsPage(challenge, rows, caller?.id, query));
        return;
      }
      const delimiter = query.delimiter === 'comma' ? ',' : ';';
      const csv = await resultsCsv(challenge, selected(challenge, rows, query), delimiter);
      response.attachment(csvFileName(challenge)).end(csv);
    },

    async 'GET /challenges/:code/hardest'(call) {
      const challenge = await own(call);
      return { items: hardestWords(challenge, (await tables.read(challenge.code)).rows) };
    },

    'DELETE /challenges/:code/players/:playerId': async (call) =>
      managing.removePlayer(await own(call), call.playerId),
  });
}
