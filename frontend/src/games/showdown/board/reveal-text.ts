import type { TFunction } from 'i18next';
import { seatName, type Seating } from '../../../play/seats';
import type { Choice } from './choice-picture';

export const choiceText = (t: TFunction, game: Seating, choice: Choice, seat: number): string =>
  t('showdown.shown', { name: seatName(t, game, seat), choice: t(`showdown.choices.${choice}`) });

/** `choices` are by seat. */
export const revealText = (t: TFunction, game: Seating, choices: readonly Choice[]): string =>
  choices.map((choice, seat) => `${choiceText(t, game, choice, seat)}.`).join(' ');
