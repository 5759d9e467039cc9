import type { Room } from '@reverse-hangman/shared/contracts/room';
import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { drawingIn, drawings, type Drawing } from '@reverse-hangman/shared/games/drawing';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type en from '@reverse-hangman/shared/texts/en.json';
import type { TFunction } from 'i18next';
import { createContext, use } from 'react';
import { dictionaryIn, isBundled } from './dictionaries/names';

/** A room, or one that is about to be made. */
export type Terms = Pick<Room, 'kind' | 'settings' | 'visibility'> &
  Partial<Pick<Room, 'computers' | 'party'>>;

export const hasComputer = ({ computers = [] }: Terms): boolean => computers.some(Boolean);

export type Plain = string | number | boolean | null;

/** A setting that a room's host picks from a few values. */
export interface Setting<Value extends Plain = Plain> {
  /** Its name in the game's settings, and the key of its text under `options`. */
  name: Exclude<keyof (typeof en)['options'], 'guessers'>;
  values: readonly Value[];
  usual: Value | ((settings: Terms['settings']) => Value);
  /** As one of the values to pick from. */
  label(t: TFunction, value: Value): string;
  /** As it stands in the list of rooms, without its name. Empty leaves it out. */
  brief?(t: TFunction, value: Value): string;
  /** Without this, it always does. */
  matters?(terms: Terms): boolean;
}

/** What the host of a room can choose in one kind of game, besides a word game's dictionary. */
export interface RoomForm {
  settings: Setting[];
  /** The settings that a new room begins with. */
  initial?: Terms['settings'];
  /** The computer's levels that play differently, if not all do. */
  levels?: readonly Level[];
}

export const moveSeconds: Setting<number> = {
  name: 'moveSeconds',
  values: [10, 20, moveSecondsRange.default, 60, 120],
  usual: moveSecondsRange.default,
  label: (t, seconds) => t('options.seconds', { seconds }),
  brief: (t, seconds) => t('rooms.brief.moveSeconds', { value: t('options.seconds', { seconds }) }),
};

export const clues: Setting<boolean> = {
  name: 'clues',
  values: [true, false],
  usual: true,
  label: (t, on) => t(on ? 'options.on' : 'options.off'),
  matters: ({ settings }) => !isBundled(dictionaryIn(settings) ?? 'en'),
};

export const drawing: Setting<Drawing> = {
  name: 'drawing',
  values: drawings,
  usual: drawingIn,
  label: (t, one) => t(`drawings.${one}`),
};

/** The forms belong to the games. The app lends them to the pages of rooms. */
export const RoomFormsContext = createContext<ReadonlyMap<GameKind, RoomForm>>(new Map());

const plainForm: RoomForm = { settings: [moveSeconds] };

export function useRoomForms(): (kind: GameKind) => RoomForm {
  const forms = use(RoomFormsContext);
  return (kind) => forms.get(kind) ?? plainForm;
}
