import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ShowdownView } from '@reverse-hangman/shared/contracts/showdown';
import type { MoveOf } from '@reverse-hangman/shared/games/registry';
import type { Hand } from '@reverse-hangman/shared/games/rock-paper-scissors/terms';
import type { TFunction } from 'i18next';
import type { Mover } from '../../play/replay/frames';
import { about, seatName, seatToPlay, type Seating } from '../../play/seats';

export type ShowdownKind = 'rock-paper-scissors' | 'odds-and-evens';
export type ShowdownMove = MoveOf<ShowdownKind>;

/** A hand to throw, or a number of fingers to show. */
export type Choice = Hand | 1 | 2;

export const choiceText = (t: TFunction, game: Seating, choice: Choice, seat: number): string =>
  t('showdown.shown', { name: seatName(t, game, seat), choice: t(`showdown.choices.${choice}`) });

/** `choices` are by seat. */
export const revealText = (t: TFunction, game: Seating, choices: readonly Choice[]): string =>
  choices.map((choice, seat) => `${choiceText(t, game, choice, seat)}.`).join(' ');

export const choiceIn = (move: ShowdownMove): Choice =>
  move.type === 'throw' ? move.hand : move.fingers;

/** Both choices, if the move that led to this view was the second of its pair. */
export const pairShown = (view: ShowdownView<Choice>): Choice[] | undefined =>
  view.chosen.includes(true) ? undefined : view.shown.at(-1);

/** A replay's sentences about one choice. `view` is the one after it. */
export function showdownCommentary(
  t: TFunction,
  mover: Mover,
  move: ShowdownMove,
  view: ShowdownView<Choice>,
): string[] {
  const choice = t(`showdown.choices.${choiceIn(move)}`);
  const drawn = pairShown(view) && view.winner === null;
  return [t('replay.chose', { ...mover, choice }), ...(drawn ? [t('showdown.draw')] : [])];
}

export function showdownPrompt(t: TFunction, game: Game): string {
  const seat = seatToPlay(game);
  return seat === undefined
    ? t('showdown.waiting', { name: seatName(t, game, game.toMove[0] ?? 0) })
    : t('showdown.choose', about(t, game, seat));
}
