import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game, Move } from '@reverse-hangman/shared/contracts/game';
import {
  countdownSeconds,
  maxImportedSide,
  maxRacers,
} from '@reverse-hangman/shared/games/hashi/terms';
import { limits } from '@reverse-hangman/shared/limits';
import { gather } from '../load/match';
import { dial, send } from '../load/socket';
import { untilFull } from './long-games';
import type { Scenario, Trial } from './trial';

const side = maxImportedSide;
const watchers = 400;

/** As many as a racer among ten has moves for. */
const rows = limits.hashiMovesPerRace / maxRacers / side;

/** Every cell is an island. The solution is a comb of single bridges. */
function fullestBoard(): string {
  const row = (y: number): string => `${y === 0 || y === rows - 1 ? 2 : 3}${'2'.repeat(side - 2)}1`;
  return Array.from({ length: rows }, (_, y) => row(y)).join('/');
}

/** The pairs across, one after another and round again. */
function span(number: number): { from: [number, number]; to: [number, number] } {
  const [x, y] = [number % (side - 1), Math.floor(number / (side - 1)) % rows];
  return { from: [x, y], to: [x + 1, y] };
}

const bridge = (number: number): Move => ({
  type: 'bridge',
  ...span(number),
  count: 1 + (Math.floor(number / (rows * (side - 1))) % 2),
});

export const boards: Scenario = async (trial) => {
  const api = await trial.guest();
  await trial.time('12 hard boards of 30×30', () =>
    api('POST /hashi/boards', {
      body: { width: 30, height: 30, difficulty: 'hard', count: limits.boardsAtOnce },
    }),
  );
  const begin = (): Promise<Game> =>
    api('POST /games', {
      body: { kind: 'hashi', opponent: 'none', settings: { boardId: fullestBoard() } },
    });
  const { id } = await trial.time('a board of 2,000 islands: starting it', begin);
  for (let games = 1; games < limits.pageSize; games++) await begin();
  await trial.time('… a page of 100 such games', () =>
    api('GET /games', { query: { limit: limits.pageSize } }),
  );
  const marks = Array.from({ length: limits.hashiMarks }, (_, number) => span(number));
  const hint = (number: number): Promise<Game> =>
    api('POST /games/:id/moves', { id, body: { type: 'hint', marks }, key: `hint ${number}` });
  await trial.time('… a hint with 400 marks', () => hint(0));
  for (let number = 1; number < 200; number++) await hint(number);
  const over = await trial.time('… giving up', () =>
    api('POST /games/:id/moves', { id, body: { type: 'resign' }, key: 'end' }),
  );
  trial.weigh('hints with 400 marks', over);
};

async function startRace(trial: Trial, racers: Api[]): Promise<string> {
  const [host, ...others] = racers as [Api, ...Api[]];
  const settings = { boardId: fullestBoard(), timeLimitSeconds: 3600 };
  const { code } = await host('POST /rooms', {
    body: { kind: 'hashi', visibility: 'public', settings },
  });
  for (const other of others) await other('POST /rooms/:code/players', { code });
  return trial.time('a race of ten on that board: starting it', async () => {
    const { gameId } = await host('POST /rooms/:code/start', { code });
    await sleep(countdownSeconds * 1000 + 500);
    return String(gameId);
  });
}

/** Gives the function that hangs them all up. */
async function watch({ server }: Trial, gameId: string): Promise<() => void> {
  const sockets = await gather(Array.from({ length: watchers }), async () => {
    const socket = await dial(server, 'api/v1/live', () => undefined);
    send(socket, { type: 'hello' });
    send(socket, { type: 'watch', gameId });
    await once(socket, 'message');
    return socket;
  });
  return () => sockets.forEach((socket) => socket.close());
}

export const race: Scenario = async (trial) => {
  const racers = await gather(Array.from({ length: maxRacers }), () => trial.guest());
  const [first] = racers as [Api];
  const id = await startRace(trial, racers);

  const hangUp = await watch(trial, id);
  await trial.time('… a move, with 400 watchers', () =>
    first('POST /games/:id/moves', { id, body: bridge(0), key: 'watched' }),
  );
  hangUp();

  await trial.time('… all the moves that it allows', async () => {
    const keepMoving = (api: Api): Promise<void> =>
      untilFull((number) =>
        api('POST /games/:id/moves', { id, body: bridge(number + 1), key: String(number) }),
      );
    await Promise.all(racers.map(keepMoving));
  });
  await trial.time('… a repeated key', () =>
    first('POST /games/:id/moves', { id, body: bridge(0), key: 'watched' }),
  );
  await trial.time('… ending it', async () => {
    for (const api of racers.slice(1))
      await api('POST /games/:id/moves', { id, body: { type: 'resign' }, key: 'end' });
    await sleep(3000);
  });
  await trial.time('… its replay', () => first('GET /history/:id', { id }));
  await trial.time('… its export', () => first.bytes('GET /history/export', { query: {} }));
  trial.weigh('a race of ten on 2,000 islands', await first('GET /games/:id', { id }));
};
