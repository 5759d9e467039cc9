import { dayMs } from '@reverse-hangman/shared/games/daily';
import { startJob } from '@reverse-hangman/shared/node/job';
import { doubtClock } from '@reverse-hangman/shared/node/clock-doubt';
import { dataDirChecks } from '@reverse-hangman/shared/node/data-dir';
import { openIfPublic } from '@reverse-hangman/shared/node/open-to-all';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import { ownAccountRoutes } from './accounts/own-account';
import { accountRoutes } from './accounts/routes';
import { startAccountUpkeep } from './accounts/upkeep';
import { adminAccountRoutes } from './admin/accounts';
import { keepCensus } from './admin/census';
import { forgetOldActs, logRoutes } from './admin/log';
import { siteNoticeRoutes } from './admin/notice';
import { overviewRoutes } from './admin/overview';
import { createAdminParts } from './admin/parts';
import { thingRoutes } from './admin/things';
import { wordRoutes } from './admin/words';
import { releaseDailies, settleChallenges } from './challenges/holding';
import { builtMigrations } from './database/migrations';
import { explainOutage } from './database/outage';
import { openForServer } from './database/vouched';
import { createArchive } from './games/archive';
import { historyRoutes } from './games/routes';
import { internalRoutes } from './internal-routes';
import { oidcRoutes } from './oidc/routes';
import { providerIn } from './oidc/settings';
import { playerSearchRoutes } from './players/routes';
import { preferenceRoutes } from './preferences/routes';
import { ageingOfRatings } from './ratings/absence';
import { ratingRoutes } from './ratings/routes';
import { recoveryRoutes } from './recovery/routes';
import { forgetOldReports } from './reports/queue';
import { reportRoutes } from './reports/routes';
import type { Settings } from './settings';
import { firstAccountAdvice } from './sign-up/first-account';
import { forgetOldInvitations } from './sign-up/invitations';
import { signUpRoutes } from './sign-up/routes';
import { finishRecounts } from './stats/bots';
import { statsRoutes } from './stats/routes';
import { tokenRoutes } from './tokens/routes';
import { migratePackedGames } from './upgrade/packed-games';

export type { Administration } from './accounts/administration';
export type { Layout } from './backup/tables';
export type { Target as HistoryTarget } from './backup/target';
export * from './maintenance';
export { historyServiceSettings } from './settings';

export async function startHistoryService(
  settings: Settings,
  kit: Kit,
  migrations: string = builtMigrations,
  now: () => number = Date.now,
): Promise<Service> {
  // Half a provider stops the start before anything is opened.
  providerIn(settings);
  const served = await openForServer(settings, migrations, kit.redis);
  const { database, reader } = served;
  const archive = createArchive(database, now, reader);
  await migratePackedGames(archive, kit.logger);
  const home = { redis: kit.redis, dataDir: settings.DATA_DIR };
  // A daily that is counted gives its word away, and a clock that is ahead must not bring that on.
  const safeTime = doubtClock(home, 'dailies', dayMs, { now, firstMs: 0 });

  const settling = startJob('Counting closed challenges', 1000, kit.logger, (stopping) =>
    settleChallenges(archive, stopping),
  );
  const adminParts = createAdminParts(archive, kit, settings);
  const census = keepCensus(archive, kit.logger);
  const jobs = [
    census,
    settling,
    ...(await startAccountUpkeep(archive, kit, settings.DATA_DIR)),
    startJob('Counting past daily challenges', 1000, kit.logger, async () => {
      await releaseDailies(archive, await safeTime());
    }),
    startJob('Ageing the ratings', 1000, kit.logger, ageingOfRatings(archive)),
    startJob('Forgetting old invitations', 3_600_000, kit.logger, () =>
      forgetOldInvitations(archive),
    ),
    startJob('Taking bots out of the statistics', 2000, kit.logger, (stopping) =>
      finishRecounts(archive, stopping),
    ),
    startJob('Forgetting old reports', 3_600_000, kit.logger, () => forgetOldReports(archive)),
    startJob('Shortening the log of acts', 3_600_000, kit.logger, () => forgetOldActs(archive)),
  ];

  const ratings = ratingRoutes(database, kit, now);
  const onError = explainOutage(served.check, kit.logger);
  return {
    advice: await firstAccountAdvice(database, kit.site),
    routes: Router()
      .use(['/history', '/stats', '/players', '/leaderboards'], openIfPublic(kit.site))
      .use(playerSearchRoutes(database, kit))
      .use(historyRoutes(archive, kit), statsRoutes(archive, kit), ratings)
      .use(tokenRoutes(archive, kit), preferenceRoutes(archive, kit))
      .use(ownAccountRoutes(archive, kit, providerIn(settings)?.issuer))
      .use(recoveryRoutes(archive, kit), oidcRoutes(archive, kit, settings))
      .use(siteNoticeRoutes(adminParts))
      .use(signUpRoutes(adminParts, settings.PUBLIC_URL), reportRoutes(adminParts))
      .use(
        overviewRoutes(adminParts, home, census),
        adminAccountRoutes(adminParts),
        logRoutes(adminParts),
        thingRoutes(adminParts),
        wordRoutes(adminParts),
      )
      .use(accountRoutes(archive, kit, settings), onError),
    internalRoutes: Router().use(
      internalRoutes(archive, served, kit, settling.wake),
      ratings,
      onError,
    ),
    checks: {
      database: served.check,
      ...(!settings.DATABASE_URL && dataDirChecks(settings.DATA_DIR)),
    },
    async close() {
      await Promise.all(jobs.map((job) => job.stop()));
      await served.close();
    },
  };
}
