import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client, Mode } from '../client';

export type Seating = Pick<Game, 'opponent' | 'seats' | 'yourSeats' | 'toMove'> &
  Partial<Pick<Game, 'daily' | 'challenge'>>;

export const modeName = ({ t }: Client, mode: Mode): string =>
  t(mode === 'villain' ? 'hangman.villain.title' : `kinds.${mode}`);

export const isVillains = ({ kind, seats, view }: Game): boolean =>
  kind === 'hangman' && Boolean(seats[Number(view.guesser)]?.computer);

export const gameName = (client: Client, game: Game): string =>
  isVillains(game) ? modeName(client, 'villain') : client.t(`kinds.${game.kind}`);

/** Whether many play the same word or board, so that it has one try and no hints. */
export const isDealt = ({ daily, challenge }: Seating): boolean => Boolean(daily ?? challenge);

export function gameTitle(client: Client, game: Game): string {
  const { t } = client;
  const { kind, daily, challenge } = game;
  if (daily) return t('daily.title', { context: kind });
  if (!challenge) return gameName(client, game);
  const { number, wordCount, from } = challenge;
  const key = wordCount === 1 && from ? 'challenge.title' : 'challenge.number';
  return `${gameName(client, game)} · ${t(key, { context: kind, number, wordCount, name: from })}`;
}

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
