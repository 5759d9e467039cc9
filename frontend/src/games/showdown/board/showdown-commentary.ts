import type { ShowdownView } from '@reverse-hangman/shared/contracts/showdown';
import type { TFunction } from 'i18next';
import type { Mover } from '../../../play/replay/commentary';
import type { Choice } from './choice-picture';
import type { ShowdownMove } from './showdown';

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
