import { setTimeout as sleep } from 'node:timers/promises';
import type { Api } from '@reverse-hangman/shared/client/api';
import { createLive, type Live } from '@reverse-hangman/shared/client/live';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game, GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import WebSocket from 'ws';
import { shuffled, type Random } from '../../game-service/src/games/random';
import type { Started } from '../server-process';

export interface Phone {
  player: Player;
  api: Api;
  live: Live;
}

/** What the phones of a party report. */
export interface Log {
  guessed: (player: Player, sentAt: number) => void;
  acknowledged: (ms: number) => void;
  failed: (error: unknown) => void;
}

const guessEveryMs = 2000;

export async function switchOn(server: Started, name: string, hasSocket: boolean): Promise<Phone> {
  const { token, player } = await server.api()('POST /guests', { body: { name } });
  const api = server.api(token);
  const live = createLive({
    baseUrl: `${server.url}api/v1`,
    api,
    token: () => token,
    ...(hasSocket && { WebSocket }),
  });
  return { player, api, live };
}

/** Joins, and then watches and plays what the website would, until the party is over. */
export async function joinAndPlay(
  phone: Phone,
  roomCode: string,
  random: Random,
  log: Log,
): Promise<void> {
  const { player, api, live } = phone;
  let [hasParty, number] = [false, 0];

  async function playBoard(code: string): Promise<void> {
    let game: Game = await api('POST /challenges/:code/games', { code });
    const stop = live.watch({ gameId: game.id }, (message) => {
      if (message.type === 'game') game = message.game;
      if (message.type === 'error') log.failed(message.detail);
    });
    const letters = shuffled(Array.from('abcdefghijklmnopqrstuvwxyz'), random);
    await sleep(random() * guessEveryMs);
    while (game.status === 'playing') {
      const isDeciding = (game as GameOf<'reverse-hangman'>).view.phase === 'deciding';
      const move: Move = isDeciding
        ? { type: 'bank' }
        : { type: 'guess', letter: String(letters.pop()) };
      const sentAt = performance.now();
      log.guessed(player, sentAt);
      // The word may have ended while the guess was on its way. That is an answer too.
      await live.move(game, move).catch((error: unknown) => {
        if (codeOf(error) !== 'wrong-phase') throw error;
      });
      log.acknowledged(performance.now() - sentAt);
      await sleep(sentAt + guessEveryMs - performance.now());
    }
    stop();
  }

  function followParty(challengeCode: string): void {
    live.watch({ challengeCode }, (message) => {
      if (message.type === 'error') log.failed(message.detail);
      const pace = message.type === 'challenge' ? message.challenge.party : null;
      if (pace?.phase !== 'guessing' || pace.number === number) return;
      number = pace.number;
      playBoard(challengeCode).catch(log.failed);
    });
  }

  await api('GET /rooms/:code', { code: roomCode });
  await api('POST /rooms/:code/players', { code: roomCode, body: {} });
  live.watch({ me: true }, () => undefined);
  live.watch({ roomCode }, (message) => {
    if (message.type === 'error') log.failed(message.detail);
    if (message.type !== 'room' || message.room.challengeCode === null || hasParty) return;
    hasParty = true;
    followParty(message.room.challengeCode);
  });
}
