import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { TFunction } from 'i18next';
import { isSharedDevice, otherSeat } from '../../../play/seats';
import { subject, villainIn, type Hangman, type HangmanView } from './game';
import { shieldWasUsed } from './narration';

interface Prompt {
  prompt: string;
  note?: string;
  /** Whom it is about. */
  seat: Seat | undefined;
}

export function endingText(t: TFunction, game: Hangman, { winners, reason }: GameResult): string {
  const { guesser, outcome } = game.view;
  const [winner] = game.opponent === 'none' ? [] : winners;
  const loser = subject(t, game, winner === undefined ? guesser : otherSeat(winner));
  const wins = winner === undefined ? '' : ` ${t('play.wins', subject(t, game, winner))}`;
  if (reason === 'timeout') return t('play.timedOut', loser) + wins;
  if (!outcome) return t('play.resigned', loser) + wins;
  return t(`play.${outcome}`, subject(t, game, guesser)) + (outcome === 'hanged' ? wins : '');
}

function addressing(t: TFunction, game: Hangman, seat: Seat): { name: string; context?: string } {
  const { name, context } = subject(t, game, seat);
  return { name, context: isSharedDevice(game) ? 'shared' : context };
}

export function promptFor(t: TFunction, game: Hangman, before: HangmanView | undefined): Prompt {
  const { view, result } = game;
  const { phase, guesser } = view;
  if (result) return { prompt: endingText(t, game, result), seat: result.winners[0] };

  if (phase === 'choosing') {
    const seat = otherSeat(guesser);
    if (game.opponent === 'none') return { prompt: t('hangman.prompt.dealing'), seat: guesser };
    const prompt =
      villainIn(game) && game.yourSeats.includes(seat)
        ? t('hangman.prompt.challenge', subject(t, game, guesser))
        : t('prompt.choosing', addressing(t, game, seat));
    return { prompt, seat };
  }
  const task = t(
    phase === 'boxes' ? 'hangman.prompt.boxes' : 'hangman.prompt.guessing',
    addressing(t, game, guesser),
  );
  const prompt = shieldWasUsed(view, before) ? `${t('hangman.shield.used')} ${task}` : task;
  const isStarNew =
    view.superBlank !== null && view.guessed.length === 0 && game.yourSeats.includes(guesser);
  return { prompt, note: isStarNew ? t('hangman.prompt.superBlank') : undefined, seat: guesser };
}
