// Start-up time, memory and word-check latency of the built server, beside a bare Node server.
// npm run bench:server     Linux and macOS; it takes about two minutes
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import { pick, seededRandom } from '../game-service/src/games/random';
import { lexiconEntries } from './built-lexicon';
import { percentile, plainMove, start, timeCheck, type Started } from './server-process';

const bareServer = `const server = require('node:http')
  .createServer((request, response) => request.resume().on('end', () => response.end('{}')))
  .listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/'))`;

async function measure(server: Started): Promise<Record<string, string | undefined>> {
  await sleep(3000);
  const idleMb = server.residentMb();
  const random = seededRandom(1);
  const times: number[] = [];
  while (times.length < 3000)
    times.push(await timeCheck(server, pick(lexiconEntries, random).letters, 'en'));
  return {
    'ready, ms': server.readyMs.toFixed(0),
    'idle, MB': idleMb.toFixed(0),
    'check p50, ms': percentile(times, 50),
    'check p99, ms': percentile(times, 99),
  };
}

async function playMatch(api: Api): Promise<void> {
  let game: Game = await api('POST /games', {
    body: {
      kind: 'reverse-hangman',
      opponent: 'computer',
      level: 'hard',
    },
  });
  while (game.status === 'playing') {
    game = await api('POST /games/:id/moves', {
      id: game.id,
      body: plainMove(game as GameOf<'reverse-hangman'>),
      key: String(game.version),
    });
  }
}

const bare = await start(['-e', bareServer]);
const ours = await start(['dist/cli.js', 'serve']);
console.table({
  'bare node:http': await measure(bare),
  'reverse-hangman serve': await measure(ours),
});
await bare.stop();

const { token } = await ours.api()('POST /guests');
for (let match = 0; match < 5; match++) await playMatch(ours.api(token));
console.log(`Just after five matches against hard: ${ours.residentMb().toFixed(0)} MB`);
await sleep(90_000);
console.log(`Idle again, 90 s later: ${ours.residentMb().toFixed(0)} MB`);
await ours.stop();
