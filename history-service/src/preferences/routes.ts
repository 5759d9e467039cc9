import { limits } from '@reverse-hangman/shared/limits';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { preferencesApi } from '@reverse-hangman/shared/routes/preferences';
import type { Router } from 'express';
import type { Archive } from '../games/archive';
import { changePreferences, readPreferences } from './preferences';

export function preferenceRoutes(archive: Archive, kit: Kit): Router {
  const changes = createThrottle(kit.counters, 'changes', limits.settingChangesPerMinute, 60_000);

  return routerFor(preferencesApi, kit, {
    'GET /accounts/me/settings': ({ caller }) => readPreferences(archive.database, caller.id),
    async 'PATCH /accounts/me/settings'({ caller, body }) {
      if (kit.rateLimited) await changes.take(caller.id);
      return changePreferences(archive, caller.id, body);
    },
  });
}
