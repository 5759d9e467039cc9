import { limits } from '@reverse-hangman/shared/limits';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { adminReportsApi, reportsApi } from '@reverse-hangman/shared/routes/reports';
import { Router } from 'express';
import { adminRouterFor, type Desk } from '../admin/desk';
import { fileComplaint } from './complaints';
import { evidenceFor } from './evidence';
import { listReports, settle } from './queue';

const hourMs = 3_600_000;

export function reportRoutes(desk: Desk): Router {
  const { archive, kit } = desk;
  const byPlayer = createThrottle(kit.counters, 'reports', limits.reportsAnHour, hourMs);
  const byAddress = createThrottle(kit.counters, 'reports', limits.reportsOfAnAddress, hourMs);

  return Router().use(
    routerFor(reportsApi, kit, {
      async 'POST /reports'({ body, caller, request }) {
        if (kit.rateLimited) {
          await byPlayer.take(caller.id);
          await byAddress.take(addressOf(request));
        }
        const complaint = { playerId: caller.id, comment: body.comment };
        await fileComplaint(archive, await evidenceFor(desk, body), complaint);
      },
    }),
    adminRouterFor(adminReportsApi, desk, {
      'GET /admin/reports': ({ query }) => listReports(archive.database, query),
      'POST /admin/reports/:id/settlement': async ({ id, body, log, accounts }) => ({
        remedy: await settle(desk, id, body.remedy, { log, accounts }),
      }),
    }),
  );
}
