// How long a maker waits for the results of the largest challenge, beside those of a class.
// Each is read from a server that has just started, and then five times more.
// npm run bench:results
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { longestStallMs } from './limits/trial';
import { newGuest } from './load/ours';
import { printTable, whole, type Row } from './load/report';
import { percentile, start, type Started } from './server-process';

type Get = (below: string) => Promise<string>;

/** The maker's pages are the largest, since they have every guess. */
async function readPages(get: Get, most: number): Promise<number> {
  let rows = 0;
  for (let cursor = '', pages = 0; pages < most; pages++) {
    const text = await get(`results?limit=${limits.pageSize}${cursor}`);
    const { items, next } = JSON.parse(text) as { items: unknown[]; next: string | null };
    rows += items.length;
    if (next === null) break;
    cursor = `&cursor=${next}`;
  }
  return rows;
}

/** Each gives the number of players that it has seen. */
const readings: Record<string, (get: Get) => Promise<number>> = {
  'the first page': (get) => readPages(get, 1),
  'all pages': (get) => readPages(get, Infinity),
  'the CSV': async (get) => (await get('results?format=csv')).trim().split('\n').length - 1,
  'the hardest words': async (get) =>
    (JSON.parse(await get('hardest')) as { items: { played: number }[] }).items[0]?.played ?? 0,
};

async function measure(players: number, words: number): Promise<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
  const serve = (): Promise<Started> =>
    start(['dist/cli.js', 'serve'], { DATA_DIR: folder, LOG_LEVEL: 'error' });
  try {
    const first = await serve();
    const token = await newGuest(first);
    const body = { kind: 'reverse-hangman', count: words } as const;
    const { code } = await first.api(token)('POST /challenges', { body });
    await first.stop();
    const size = [String(players), String(words)];
    execFileSync(process.execPath, [
      ...process.execArgv,
      'bench/results/fill.ts',
      folder,
      code,
      ...size,
    ]);

    const row: Row = {};
    let stallMs = 0;
    for (const [label, read] of Object.entries(readings)) {
      const server = await serve();
      const get: Get = async (below) => {
        const headers = { Authorization: `Bearer ${token}` };
        return (await fetch(`${server.url}api/v1/challenges/${code}/${below}`, { headers })).text();
      };
      const expected = label === 'the first page' ? Math.min(players, limits.pageSize) : players;
      await longestStallMs(server);
      const times = [];
      while (times.length < 6) {
        const before = performance.now();
        const seen = await read(get);
        times.push(performance.now() - before);
        if (seen !== expected) throw new Error(`${label} had ${seen} of ${expected} players.`);
      }
      stallMs = Math.max(stallMs, await longestStallMs(server));
      await server.stop();
      const [cold = NaN, ...warm] = times;
      row[label] = `${whole(cold)} / ${whole(Number(percentile(warm, 50)))}`;
    }
    return { ...row, "the main thread's longest stall": whole(stallMs) };
  } finally {
    rmSync(folder, { recursive: true, maxRetries: 3 });
  }
}

printTable({
  '30 players, 20 words': await measure(30, 20),
  '1,000 players, 100 words': await measure(limits.challengePlayers, limits.challengeWords),
});
console.log(
  'In ms, with the client reading the answers: the first time / the median of five more.',
);
