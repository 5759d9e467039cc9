import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { newGuest } from '../load/ours';
import { whole, type Row } from '../load/report';
import { start, type Started } from '../server-process';

export interface Trial {
  server: Started;
  guest(): Promise<Api>;
  /** Notes the longest stall of the server's main thread during the work, and just after it. */
  time<Value>(label: string, work: () => Promise<Value>): Promise<Value>;
  /** Notes what is stored of this finished game. */
  weigh(label: string, game: Game): void;
  close(): Promise<{ stalls: Row; sizes: Row }>;
}

export type Scenario = (trial: Trial) => Promise<void>;

/** For what the server does after it has answered, such as delivering a finished game. */
const aftermathMs = 400;

/** Reading it starts the count afresh. */
export async function longestStallMs({ url }: Started): Promise<number> {
  const metrics = await (await fetch(`${url}metrics`)).text();
  return 1000 * Number(/eventloop_delay_seconds\{statistic="max"\} (\S+)/.exec(metrics)?.[1]);
}

interface Part {
  entry?: { game?: { id: string } };
  rows?: unknown[][];
}

/** A backup has all that the stores hold, as JSON, with packed values in base64. */
function partsOfBackup(command: string, { folder }: Started): Part[] {
  const file = execFileSync(process.execPath, [command, 'backup', '-'], {
    env: { DATA_DIR: folder },
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const lines = gunzipSync(file).toString().trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line) as Part);
}

function bytesAMove(parts: Part[], { id, version }: Game): string {
  const live = parts.filter(({ entry }) => entry?.game?.id === id);
  const kept = parts.flatMap(({ rows = [] }) => rows.filter((row) => row.includes(id)));
  if (live.length === 0 || kept.length === 0) throw new Error(`The backup lacks the game ${id}.`);
  const each = (stored: unknown): string =>
    whole(Buffer.byteLength(JSON.stringify(stored)) / version);
  return `${each(live)} and ${each(kept)}`;
}

export async function openTrial(command: string): Promise<Trial> {
  const server = await start([command, 'serve']);
  const stalls: Row = {};
  const weighed = new Map<string, Game>();

  const time: Trial['time'] = async (label, work) => {
    console.error(label);
    await longestStallMs(server);
    await sleep(50);
    const value = await work();
    await sleep(aftermathMs);
    stalls[label] = whole(await longestStallMs(server));
    return value;
  };
  await time('nothing, for two seconds', () => sleep(2000));

  return {
    server,
    time,
    guest: async () => server.api(await newGuest(server)),
    weigh: (label, game) => weighed.set(`${label}, ${whole(game.version)} moves`, game),
    async close() {
      await sleep(3000);
      const parts = weighed.size > 0 ? partsOfBackup(command, server) : [];
      await server.stop();
      const sizes = [...weighed].map(([label, game]) => [label, bytesAMove(parts, game)] as const);
      return { stalls, sizes: Object.fromEntries(sizes) };
    },
  };
}
