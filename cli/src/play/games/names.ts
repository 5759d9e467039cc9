import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client, Mode } from '../client';

export type Seating = Pick<Game, 'opponent' | 'seats' | 'yourSeats' | 'toMove'>;

export const modeName = ({ t }: Client, mode: Mode): string =>
  t(mode === 'villain' ? 'hangman.villain.title' : `kinds.${mode}`);

export const isVillains = ({ kind, seats, view }: Game): boolean =>
  kind === 'hangman' && Boolean(seats[Number(view.guesser)]?.computer);

export const gameName = (client: Client, game: Game): string =>
  isVillains(game) ? modeName(client, 'villain') : client.t(`kinds.${game.kind}`);

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
