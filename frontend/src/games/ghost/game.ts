import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import type { TFunction } from 'i18next';
import type { Cue } from '../../platform/sound';
import { isSharedDevice, resultCue } from '../../play/seats';
import type { Mood } from './drawing';

export type GhostGame = GameOf<'ghost'>;

/** In the round that is on, without its opening. */
export const lettersAdded = ({ view }: GhostGame): number =>
  view.players.filter((seat) => seat !== null).length;

/** The ghost plays against the reader. Where nobody is "you", any loss will do. */
const rootsAgainst = (game: GhostGame, seat: Seat): boolean =>
  isSharedDevice(game) || game.yourSeats.length === 0 || game.yourSeats.includes(seat);

/** Whether the reader has won. On a shared device, one of the readers has lost. */
export const isTriumph = (game: GhostGame): boolean =>
  !isSharedDevice(game) && game.yourSeats.some((seat) => game.result?.winners.includes(seat));

/** `ended` is the round that the latest move has ended. */
export function cueFor(game: GhostGame, ended: GhostRoundView | undefined): Cue {
  if (game.result) return resultCue(game, game.result);
  if (!ended) return 'move';
  return rootsAgainst(game, ended.loser) ? 'bad' : 'good';
}

/** `ended` is the round whose end is on the screen. */
export function moodOf(game: GhostGame, ended: GhostRoundView | undefined): Mood {
  const { result, view } = game;
  if (result) {
    if (result.winners.length === 0) return 'curious';
    return isTriumph(game) ? 'beaten' : 'gleeful';
  }
  if (ended) return rootsAgainst(game, ended.loser) ? 'boo' : 'beaten';
  if (view.fragment === '') return 'waiting';
  return view.fragment.length + 1 < view.minLength ? 'curious' : 'eager';
}

export function captionOf(t: TFunction, { result, view }: GhostGame, round: number): string {
  if (view.maxRounds === 1) return t('kinds.ghost');
  if (result) return t('match.over');
  return view.maxRounds === null
    ? t('replay.round', { round })
    : t('match.round', { round, rounds: view.maxRounds });
}
