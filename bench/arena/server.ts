// Each player watches the tournament and their notices, as the website does. A game is decided by
// the model, and its loser resigns.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { seededRandom } from '../../game-service/src/games/random';
import { share, whole, type Row } from '../load/report';
import { cpuMs, peakMb } from '../load/usage';
import { switchOn, type Phone } from '../party/phone';
import { start } from '../server-process';
import { beats, lengthOfGame, rankCorrelation, skillFrom, type Field, type Run } from './field';

interface Contender extends Phone {
  skill: number;
  begun: number;
  ended: number;
  freeAt: number;
  gameId: string | null;
}

/** For all to join before the start. */
const joiningMs = (field: Field): number => 3000 + 50 * field.players;

export async function playOnServer(field: Field): Promise<Run & { usage: Row }> {
  const server = await start(['dist/cli.js', 'serve'], { LOG_LEVEL: 'error' });
  const random = seededRandom(1);
  const run: Omit<Run, 'correlation'> = { gaps: [], firstWaits: [], waits: [] };
  const { api } = await switchOn(server, 'Host', false);
  const startsAt = Date.now() + joiningMs(field);
  const { code } = await api('POST /tournaments', {
    body: {
      kind: 'reverse-hangman',
      minutes: 720,
      startsAt: new Date(startsAt).toISOString(),
      settings: { moveSeconds: 600 },
    },
  });
  const all: Contender[] = [];
  const firstToHear = new Map<string, Contender>();
  const failures: unknown[] = [];

  async function play(id: string, one: Contender, other: Contender): Promise<void> {
    run.gaps.push(Math.abs(one.skill - other.skill));
    const loser = beats(one.skill, other.skill, random) ? other : one;
    for (const player of [one, other])
      if (player.begun === field.games)
        await player.api('DELETE /tournaments/:code/players', { code });
    await sleep(lengthOfGame(field, random));
    one.freeAt = other.freeAt = Date.now();
    await loser.api('POST /games/:id/moves', { id, body: { type: 'resign' } });
    for (const player of [one, other]) player.ended++;
  }

  function hear(player: Contender, { you }: Tournament): void {
    if (!you?.gameId || you.gameId === player.gameId) return;
    player.gameId = you.gameId;
    if (all.every(({ ended }) => ended < field.games))
      (player.begun === 0 ? run.firstWaits : run.waits).push(Date.now() - player.freeAt);
    player.begun++;
    const other = firstToHear.get(you.gameId);
    if (other) play(you.gameId, other, player).catch((error: unknown) => failures.push(error));
    else firstToHear.set(you.gameId, player);
  }

  for (let number = 1; number <= field.players; number++) {
    const phone = await switchOn(server, `Guest ${number}`, true);
    const player = {
      ...phone,
      skill: skillFrom(field, random),
      begun: 0,
      ended: 0,
      freeAt: startsAt,
      gameId: null,
    };
    all.push(player);
    await phone.api('POST /tournaments/:code/players', { code });
    phone.live.watch({ me: true }, () => undefined);
    phone.live.watch({ tournamentCode: code }, (message) => {
      if (message.type === 'tournament') hear(player, message.tournament);
      if (message.type === 'error') failures.push(message.detail);
    });
  }
  if (Date.now() > startsAt) throw new Error('The arena began before all had joined.');

  await sleep(startsAt - Date.now());
  const cpuBefore = cpuMs(server.pid);
  const giveUpAt = startsAt + 3 * field.games * (field.gameMs + 5000) + 60_000;
  while (all.filter(({ ended }) => ended < field.games).length > 1) {
    if (failures.length > 0 || Date.now() > giveUpAt)
      throw new Error('The arena did not run to its end.', { cause: failures[0] });
    await sleep(500);
  }
  const usage = {
    "the server's share of one core": share(cpuMs(server.pid) - cpuBefore, Date.now() - startsAt),
    'its peak memory, MB': whole(peakMb(server.pid)),
  };

  await sleep(1000);
  const skills: number[] = [];
  let cursor: string | undefined;
  do {
    const { items, next } = await api('GET /tournaments/:code/results', {
      code,
      query: { cursor },
    });
    skills.push(
      ...items.map(({ player }) => all.find((one) => one.player.id === player.id)?.skill ?? NaN),
    );
    cursor = next ?? undefined;
  } while (cursor !== undefined);
  for (const { live } of all) live.close();
  await server.stop();
  return { ...run, correlation: rankCorrelation(skills), usage };
}
