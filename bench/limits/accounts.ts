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
    guest.signUp({ name: 'A'.repeat(limits.nameLength), password }),
  );
  const api = trial.server.api(token);
  const page = { limit: limits.pageSize };

  const open = await gather(Array.from({ length: games }), () =>
    api.createGame({ kind: 'reverse-hangman', opponent: 'local', settings: { rounds: 2 } }),
  );
  await trial.time('a page of 100 unfinished games', () => api.listOpenGames(page));
  await gather(open, async (start) => {
    for (let game = start; game.status === 'playing';)
      game = await api.move(
        game.id,
        plainMove(game as GameOf<'reverse-hangman'>),
        String(game.version),
      );
  });
  await sleep(3000);

  await trial.time('a page of 100 finished games', () =>
    api.listHistory({ ...page, player: player.id }),
  );
  await trial.time(`an account of ${games} matches: its statistics`, async () => {
    await api.wordStats({ ...page, player: player.id });
    await api.playerRecord({ player: player.id });
  });
  await trial.time('… its data', () => api.downloadMyData());
  await trial.time('… deleting the account', async () => {
    await api.deleteAccount(password);
    await sleep(5000);
  });

  const members = await gather(Array.from({ length: limits.playersInRoom - 1 }), () =>
    trial.guest(),
  );
  const { code } = await (await trial.guest()).createRoom({ kind: 'reverse-hangman' });
  await trial.time('31 join a room at once', () => gather(members, (one) => one.joinRoom(code)));
};
