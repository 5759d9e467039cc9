// What each bundled language costs: its first use, a check after that, and memory.
// npm run bench:languages     Linux and macOS; it takes about a minute
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { pick, seededRandom } from '../game-service/src/games/random';
import { readLexicon } from './built-lexicon';
import { percentile, start, timeCheck } from './server-process';

const server = await start(['dist/cli.js', 'serve']);
const api = server.api((await server.api()('POST /guests')).token);
const random = seededRandom(1);
const memory: number[] = [];

async function timeChecks(words: string[], dictionary: string): Promise<number[]> {
  const times: number[] = [];
  for (const word of words) times.push(await timeCheck(server, word, dictionary));
  return times;
}

/** The longest that an English check takes while something else goes on. */
async function longestWaitDuring(work: Promise<unknown>): Promise<string | undefined> {
  const state = { done: false };
  void work.finally(() => (state.done = true));
  const times: number[] = [];
  do {
    times.push(await timeCheck(server, 'clock', 'en'));
    await sleep(10);
  } while (!state.done);
  return percentile(times, 100);
}

/** Has the computer choose a word and guess one, so that game-service holds the lexicon too. */
async function playComputer({ id, letters }: Dictionary, word: string): Promise<void> {
  const settings = { dictionary: id, rounds: 2 };
  let game = await api('POST /games', {
    body: {
      kind: 'reverse-hangman',
      opponent: 'computer',
      level: 'expert',
      settings,
    },
  });
  while (game.status === 'playing') {
    const { phase, guessed } = (game as GameOf<'reverse-hangman'>).view;
    const letter = letters.find((one) => !guessed.includes(one)) ?? '';
    const moves = {
      choosing: { type: 'word', word },
      guessing: { type: 'guess', letter },
      deciding: { type: 'bank' },
      tiebreak: { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } },
      over: { type: 'resign' },
    } as const;
    game = await api('POST /games/:id/moves', {
      id: game.id,
      body: moves[phase],
      key: String(game.version),
    });
  }
}

/** Starts a game of Ghost, which has the whole lexicon studied. In milliseconds. */
async function timeGhost({ id }: Dictionary): Promise<number> {
  const before = performance.now();
  await api('POST /games', {
    body: { kind: 'ghost', opponent: 'computer', settings: { dictionary: id } },
  });
  return performance.now() - before;
}

async function measure(dictionary: Dictionary): Promise<Record<string, string | undefined>> {
  const known = readLexicon(dictionary.id).map(({ letters }) => letters);
  const words = Array.from({ length: 300 }, () => pick(known, random));
  const slips = words.map(
    (word) => word.slice(1) + pick(dictionary.letters, random) + word.charAt(0),
  );

  const firstUse = timeCheck(server, pick(words, random), dictionary.id);
  const othersWait = await longestWaitDuring(firstUse);
  const hits = await timeChecks(words, dictionary.id);
  const misses = await timeChecks(slips, dictionary.id);
  await playComputer(dictionary, words.find((word) => new Set(word).size === 6) ?? '');
  const firstGhost = await timeGhost(dictionary);
  memory.push(server.residentMb());
  return {
    'first use, ms': (await firstUse).toFixed(0),
    'first Ghost, ms': firstGhost.toFixed(0),
    'others wait, ms': othersWait,
    'word p50': percentile(hits, 50),
    'word p99': percentile(hits, 99),
    'no word p50': percentile(misses, 50),
    'no word p99': percentile(misses, 99),
    MB: memory.at(-1)?.toFixed(0),
  };
}

const { items: dictionaries } = await api('GET /dictionaries');
const rows: Record<string, Awaited<ReturnType<typeof measure>>> = {};
for (const dictionary of dictionaries) rows[dictionary.id] = await measure(dictionary);
console.table(rows);
console.log(
  `Baseline: with nothing loading, others wait ${String(await longestWaitDuring(sleep(500)))} ms`,
);

for (const dictionary of dictionaries) await measure(dictionary);
console.log(`Most memory in two passes through them all: ${Math.max(...memory).toFixed(0)} MB`);
await server.stop();
