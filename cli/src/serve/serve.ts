import { existsSync, statSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gameServiceSettings, startGameService } from '@reverse-hangman/game-service';
import { historyServiceSettings, startHistoryService } from '@reverse-hangman/history-service';
import { listen } from '@reverse-hangman/shared/node/listener';
import { mount } from '@reverse-hangman/shared/node/mount';
import { noteInFolder, type Home } from '@reverse-hangman/shared/node/notes';
import type { Running } from '@reverse-hangman/shared/node/process';
import { createKit, type Service } from '@reverse-hangman/shared/node/service';
import {
  readSettings,
  requireMatchingPaths,
  secretSetting,
  serverSettings,
  type Environment,
} from '@reverse-hangman/shared/node/settings';
import {
  knownSiteId,
  refuseUnfinishedRestore,
  siteIdName,
  strangeHistory,
  UnsoundData,
} from '@reverse-hangman/shared/node/site';
import { startWordService, wordServiceSettings } from '@reverse-hangman/word-service';
import { Router } from 'express';
import { scheduleBackups } from '../backup/schedule/schedule';
import { requireBackupDir, scheduleSettings } from '../backup/schedule/settings';
import { storedSecret } from './secret';
import { website } from './website';
import { whereabouts } from './whereabouts';

interface Settings {
  DATA_DIR: string;
  DATABASE_URL?: string;
  AUTH_SECRET?: string;
}

/** A first start makes the secret and the history before all else, so a used folder has had both. */
export function requireWholeFolder({ DATA_DIR, DATABASE_URL, AUTH_SECRET }: Settings): void {
  if (![siteIdName, 'games.sqlite'].some((name) => existsSync(join(DATA_DIR, name)))) return;

  const history = join(DATA_DIR, 'history.sqlite');
  if (!DATABASE_URL && !statSync(history, { throwIfNoEntry: false })?.size)
    throw strangeHistory(history);

  const secret = join(DATA_DIR, 'auth-secret');
  if (AUTH_SECRET || existsSync(secret)) return;
  throw new UnsoundData(
    `${secret} is gone, and without it every guest loses their games`,
    'set AUTH_SECRET as the site had it,',
  );
}

/** A folder that holds neither store gets the id too, so that a start without their settings fails. */
export async function markFolder(home: Home): Promise<void> {
  const id = await knownSiteId(home);
  const note = noteInFolder(home.dataDir, siteIdName);
  if (id !== null && id !== (await note.read())) await note.write(id);
}

const serveSettings = serverSettings.extend({
  ...wordServiceSettings.omit({ HISTORY_SERVICE_URL: true }).shape,
  ...historyServiceSettings.shape,
  ...gameServiceSettings.omit({ WORD_SERVICE_URL: true, HISTORY_SERVICE_URL: true }).shape,
  ...scheduleSettings.shape,
  AUTH_SECRET: secretSetting.optional(),
});

type LogStream = Parameters<typeof createKit>[2];

const builtWebsite = fileURLToPath(new URL('website', import.meta.url));

/** Games go on without MySQL, and it is away for every machine alike, so none is to be spared traffic. */
const withLesserChecks = ({ checks, ...service }: Service): Service => ({
  ...service,
  lesserChecks: checks,
});

/**
 * Runs everything in one process. The services still talk over HTTP, as they do when they run
 * apart, on a second port that is open to this machine alone. The log goes to standard error,
 * unless `log` takes it.
 */
export async function serve(environment: Environment, log?: LogStream): Promise<Running> {
  const settings = readSettings(serveSettings, environment);
  requireMatchingPaths(settings);
  requireBackupDir(settings);
  const outer = await listen(settings.HOST, settings.PORT);
  const inner = await listen('127.0.0.1', 0);
  await refuseUnfinishedRestore({ redis: null, dataDir: settings.DATA_DIR });
  requireWholeFolder(settings);
  const secret = settings.AUTH_SECRET ?? storedSecret(settings.DATA_DIR);
  const kit = await createKit(settings, secret, log);
  const home = { redis: kit.redis, dataDir: settings.DATA_DIR };
  await refuseUnfinishedRestore(home);

  const history = await startHistoryService(
    { ...settings, WORD_SERVICE_URL: inner.url, GAME_SERVICE_URL: inner.url },
    kit,
  );
  const words = await startWordService({ ...settings, HISTORY_SERVICE_URL: inner.url }, kit);
  // game-service asks the others as it starts, so its own routes join the port afterwards.
  const later = { routes: Router(), internalRoutes: Router() };
  const unmountInner = mount(inner, { kit, services: [words, history, later], internal: true });
  const games = await startGameService(
    { ...settings, WORD_SERVICE_URL: inner.url, HISTORY_SERVICE_URL: inner.url },
    kit,
  );
  later.internalRoutes.use(games.internalRoutes);
  await markFolder(home);

  const unmountOuter = mount(outer, {
    kit,
    services: [games, words, settings.DATABASE_URL ? withLesserChecks(history) : history],
    internal: false,
    website: website(
      builtWebsite,
      { basePath: settings.BASE_PATH, name: kit.site.name, publicUrl: settings.PUBLIC_URL },
      games.previewOf,
    ),
    basePath: settings.BASE_PATH,
    trustedProxies: settings.TRUST_PROXY,
    publicUrl: settings.PUBLIC_URL,
  });
  const backups = scheduleBackups(settings, kit, { ...environment, DATA_DIR: settings.DATA_DIR });
  const noticeMs = settings.SHUTDOWN_DELAY_SECONDS * 1000;

  return {
    url: settings.PUBLIC_URL ?? outer.url + settings.BASE_PATH,
    notes: () =>
      whereabouts(
        settings,
        outer.url,
        Object.values(networkInterfaces()).flatMap((own) => own ?? []),
      ),
    advice: history.advice,
    noticeMs,
    async close() {
      await Promise.all([backups.stop(), unmountOuter(noticeMs)]);
      await games.close?.();
      await words.close?.();
      await unmountInner();
      await history.close?.();
      kit.redis?.disconnect();
    },
  };
}
