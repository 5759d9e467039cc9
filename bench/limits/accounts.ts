import { setTimeout as sleep } from 'node:timers/promises';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import { gather } from '../load/match';
import { plainMove } from '../server-process';
import type { Scenario } from './trial';

const games = 300;

export const accounts: Scenario = async (trial) => {
  const password = 'p'.repeat(limits.passwordLength);
  const guest = await trial.guest();
  const { token, player } = await trial.time('signing up with the longest password', () =>
    guest('POST /accounts', { body: { name: 'A'.repeat(limits.nameLength), password } }),
  );
  const api = trial.server.api(token);
  const page = { limit: limits.pageSize };

  const open = await gather(Array.from({ length: games }), () =>
    api('POST /games', {
      body: { kind: 'reverse-hangman', opponent: 'local', settings: { rounds: 2 } },
    }),
  );
  await trial.time('a page of 100 unfinished games', () => api('GET /games', { query: page }));
  await gather(open, async (start) => {
    for (let game = start; game.status === 'playing';)
      game = await api('POST /games/:id/moves', {
        id: game.id,
        body: plainMove(game as GameOf<'reverse-hangman'>),
        key: String(game.version),
      });
  });
  await sleep(3000);

  await trial.time('a page of 100 finished games', () =>
    api('GET /history', { query: { ...page, player: player.id } }),
  );
  await trial.time(`an account of ${games} matches: its statistics`, async () => {
    await api('GET /stats/words', { query: { ...page, player: player.id } });
    await api('GET /stats/record', { query: { player: player.id } });
  });
  await trial.time('… its data', () => api.bytes('GET /accounts/me/data'));
  await trial.time('… deleting the account', async () => {
    await api('DELETE /accounts/me', { body: { password } });
    await sleep(5000);
  });

  const members = await gather(Array.from({ length: limits.playersInRoom - 1 }), () =>
    trial.guest(),
  );
  const { code } = await (
    await trial.guest()
  )('POST /rooms', { body: { kind: 'reverse-hangman' } });
  await trial.time('31 join a room at once', () =>
    gather(members, (one) => one('POST /rooms/:code/players', { code })),
  );
};
