import type { DailyChallenge, Series } from '@reverse-hangman/shared/contracts/daily';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dailyApi } from '@reverse-hangman/shared/routes/games';
import type { Router } from 'express';
import { createArchive, type ArchiveParts } from './archive';
import { createChallenges, type ChallengeParts } from './challenges';
import { seriesOf } from './series';
import { createStarter, type StarterParts } from './starter';
import { readTable, type TableParts } from './table';

type DailyParts = ChallengeParts & StarterParts & ArchiveParts & TableParts;

export function dailyRoutes(parts: DailyParts, kit: Kit): Router {
  const { words } = parts;
  const challenges = createChallenges(parts);
  const start = createStarter(parts);
  const archive = createArchive(parts, start);

  /** How everybody else has done is public data. */
  async function todays(series: Series, caller: Player | null): Promise<DailyChallenge> {
    const challenge = await challenges.today(series, caller);
    const isShown = kit.site.publicData || caller?.guest === false;
    return isShown ? challenge : { ...challenge, results: [] };
  }

  return routerFor(dailyApi, kit, {
    'GET /daily': ({ caller, query }) =>
      pageByOffset(query, ({ skip, take }) =>
        Promise.all(
          dailyKinds
            .slice(skip, skip + take)
            .map(async (kind) => todays(await seriesOf(words, kind, query.dictionary), caller)),
        ),
      ),
    async 'POST /daily/:kind'({ kind, caller, query, response }) {
      const series = await seriesOf(words, kind, query.dictionary);
      const today = await challenges.dateFor(series, caller);
      const { date = today } = query;
      const { game, isNew } = await (date === today
        ? start(series, date, caller)
        : archive.start(series, date, caller));
      if (isNew) response.status(201);
      return game;
    },
    'GET /daily/:kind/archive': async ({ kind, caller, query }) =>
      archive.read(await seriesOf(words, kind, query.dictionary), caller),
    async 'GET /daily/:kind/friends'({ kind, caller, query }) {
      const series = await seriesOf(words, kind, query.dictionary);
      const date = query.date ?? (await challenges.dateFor(series, caller));
      return readTable(parts, series, date, caller);
    },
  });
}
