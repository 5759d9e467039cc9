import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

export interface RunningService {
  /** With no slash at its end. */
  url: string;
  residentMb(): number;
  stop(): Promise<void>;
}

/** Runs the built history-service alone, on loopback. */
export async function runHistoryService(settings: Record<string, string>): Promise<RunningService> {
  const child = spawn(process.execPath, ['dist/history-service.js'], {
    env: { ...settings, PORT: '0', RATE_LIMIT: 'off', LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = (await Promise.race([once(child.stdout, 'data'), exited])) as unknown[];
  const url = /http\S+/.exec(String(line))?.[0];
  if (!url) throw new Error('history-service did not start.');
  return {
    url,
    residentMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
