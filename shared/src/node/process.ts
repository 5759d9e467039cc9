import { setFlagsFromString } from 'node:v8';
import * as z from 'zod';
import { listen } from './listener';
import { mount } from './mount';
import { createKit, type Kit, type Service } from './service';
import { readSettings, secretSetting, serverSettings, type Environment } from './settings';
import { StartupError } from './startup-error';

export interface Running {
  /** The address to print. */
  url: string;
  close(): Promise<void>;
}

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

  let running: Running;
  try {
    running = await start(process.env);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exit(1);
  }

  // Under npm a Ctrl-C arrives twice: from the terminal, and passed on.
  let closing: Promise<void> | undefined;
  const stop = (): void => {
    closing ??= running.close().then(() => process.exit(0));
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  stopWithNpm(stop);
  console.log(`${name} is ready at ${running.url}`);
}

/** Runs one service as a process of its own. */
export const runService = <Shape extends z.ZodRawShape>(
  name: string,
  ownSettings: z.ZodObject<Shape>,
  start: (settings: z.infer<z.ZodObject<Shape>>, kit: Kit) => Promise<Service> | Service,
): Promise<void> =>
  runProcess(name, async (environment) => {
    const settings = readSettings(
      serverSettings.extend({ AUTH_SECRET: secretSetting }),
      environment,
    );
    const own = readSettings(ownSettings, environment);
    const kit = await createKit(settings, settings.AUTH_SECRET);
    const listener = await listen(settings.HOST, settings.PORT);
    const service = await start(own, kit);
    const unmount = mount(listener, {
      kit,
      services: [service],
      internal: true,
      basePath: settings.BASE_PATH,
      trustedProxies: settings.TRUST_PROXY,
    });
    return {
      url: listener.url,
      async close() {
        await unmount();
        await service.close?.();
      },
    };
  });
