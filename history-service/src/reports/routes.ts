import { limits } from '@reverse-hangman/shared/limits';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { adminReportsApi, reportsApi } from '@reverse-hangman/shared/routes/reports';
import { Router } from 'express';
import type { AdminParts } from '../admin/parts';
import { adminRouterFor } from '../admin/router';
import { fileComplaint } from './complaints';
import { evidenceFor } from './evidence';
import { listReports, settle } from './queue';

const hourMs = 3_600_000;

export function reportRoutes(parts: AdminParts): Router {
  const { archive, kit } = parts;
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
        await fileComplaint(archive, await evidenceFor(parts, body), complaint);
      },
    }),
    adminRouterFor(adminReportsApi, parts, {
      'GET /admin/reports': ({ query }) => listReports(archive.database, query),
      'POST /admin/reports/:id/settlement': async ({ id, body, log, accounts }) => ({
        remedy: await settle(parts, id, body.remedy, { log, accounts }),
      }),
    }),
  );
}
