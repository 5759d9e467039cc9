import { setFlagsFromString } from 'node:v8';
import * as z from 'zod';
import { listen } from './listener';
import { createLogger } from './logger';
import { mount } from './mount';
import { createKit, type Kit, type Service } from './service';
import {
  dataDirSetting,
  readSettings,
  requireMatchingPaths,
  secretSetting,
  serverSettings,
  type Environment,
} from './settings';
import { refuseUnfinishedRestore } from './site';
import { isExplained } from './startup-error';
import { within } from '../within';

export interface Running {
  /** The address to print. */
  url: string;
  /** More for a person to know. A program that reads the output gets the address alone. */
  notes?: () => string[];
  /** What the host has to do next. It goes to standard error, and so into a container's log too. */
  advice?: string[];
  /** For how long `close` goes on serving, while it says that it is not ready. */
  noticeMs?: number;
  close(): Promise<void>;
}

/** Docker kills a container ten seconds after it has asked it to stop. */
const stopMs = 9000;
/** A start that takes longer is waiting for a database, and has nothing to close. */
const startMs = 2000;

/** npm passes a signal on to its shell, and some shells end without passing it further. */
function stopWithNpm(stop: () => void): void {
  const { npm_package_name: project, npm_lifecycle_event: script } = process.env;
  if (project !== 'reverse-hangman' || !script?.startsWith('start')) return;
  const shell = process.ppid;
  setInterval(() => {
    if (process.ppid !== shell) stop();
  }, 250).unref();
}

/** Starts something, says where it is, and closes it on a signal. */
export async function runProcess(
  name: string,
  start: (environment: Environment) => Promise<Running>,
): Promise<void> {
  // Prisma's query compiler is WebAssembly. Optimising it costs some 60 MB that are never given
  // back, and wins little, since each shape of query is compiled once.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  // Left alone, V8 lets the heap grow to four times what is in use before it collects the rest.
  setFlagsFromString('--heap-growing-percent=50');

  const logger = createLogger('warn');
  let isStopping = false;

  async function close(): Promise<void> {
    const running = await within(startMs, starting, () => null);
    if (!running) return;
    await within((running.noticeMs ?? 0) + stopMs, running.close(), () => {
      logger.warn('Something did not stop in time, and is left behind');
    });
  }

  // Under npm a Ctrl-C arrives twice: from the terminal, and passed on.
  function stop(): void {
    if (isStopping) return;
    isStopping = true;
    void close()
      .catch((error: unknown) => logger.warn({ err: error }, 'Something failed to stop'))
      .then(() => process.exit());
  }

  // Node raises an unhandled rejection here too.
  process.on('uncaughtException', (error, origin) => {
    logger.fatal({ err: error, origin }, 'An error was not handled, so the process stops');
    process.exitCode = 1;
    stop();
  });
  process.on('SIGINT', stop).on('SIGTERM', stop);
  stopWithNpm(stop);

  const starting = start(process.env).catch((error: unknown) => {
    console.error(isExplained(error) ? error.message : error);
    process.exit(1);
  });
  const { url, notes, advice = [] } = await starting;
  console.log(`${name} is ready at ${url}`);
  for (const sentence of advice) console.error(sentence);
  if (process.stdout.isTTY) console.log([...(notes?.() ?? []), 'Ctrl-C stops it.'].join('\n'));
}

/** Runs one service as a process of its own. */
export const runService = <Shape extends z.ZodRawShape>(
  name: string,
  ownSettings: z.ZodObject<Shape>,
  start: (settings: z.infer<z.ZodObject<Shape>>, kit: Kit) => Promise<Service> | Service,
): Promise<void> =>
  runProcess(name, async (environment) => {
    const settings = readSettings(
      serverSettings.extend({ AUTH_SECRET: secretSetting, DATA_DIR: dataDirSetting }),
      environment,
    );
    requireMatchingPaths(settings);
    const own = readSettings(ownSettings, environment);
    const listener = await listen(settings.HOST, settings.PORT);
    const kit = await createKit(settings, settings.AUTH_SECRET);
    await refuseUnfinishedRestore({ redis: kit.redis, dataDir: settings.DATA_DIR });
    const service = await start(own, kit);
    const unmount = mount(listener, {
      kit,
      services: [service],
      internal: true,
      basePath: settings.BASE_PATH,
      trustedProxies: settings.TRUST_PROXY,
      publicUrl: settings.PUBLIC_URL,
    });
    const noticeMs = settings.SHUTDOWN_DELAY_SECONDS * 1000;
    return {
      url: listener.url,
      advice: service.advice,
      noticeMs,
      async close() {
        await unmount(noticeMs);
        await service.close?.();
        kit.redis?.disconnect();
      },
    };
  });
