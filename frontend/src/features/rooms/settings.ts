import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { defaultMinLength, minLengths } from '@reverse-hangman/shared/games/ghost/terms';
import { categories, livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import { timeLimitRange } from '@reverse-hangman/shared/games/hashi/terms';
import { roundRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { TFunction } from 'i18next';
import { ghostRounds, roundsLabel, type GhostRounds } from '../../ghost/terms';
import { roundCounts, tiebreakerName, tiebreakers, type Tiebreaker } from '../../play/settings';
import {
  hasComputer,
  useRoomForms,
  type Plain,
  type Setting,
  type Terms,
} from '../../play/room-form';

export { hasComputer, type Terms };

const villainGuesses = (terms: Terms): boolean =>
  hasComputer(terms) && terms.settings.guesser === 'computer';

const rounds: Setting<number> = {
  name: 'rounds',
  values: roundCounts,
  usual: roundRange.default,
  label: (_t, count) => String(count),
  brief: (t, count) => t('rooms.brief.rounds', { count }),
};

const tiebreaker: Setting<Tiebreaker> = {
  name: 'tiebreaker',
  values: tiebreakers,
  usual: 'rock-paper-scissors',
  label: tiebreakerName,
  brief: (t, kind) => t('rooms.brief.tiebreaker', { value: tiebreakerName(t, kind) }),
};

const moveSeconds: Setting<number> = {
  name: 'moveSeconds',
  values: [10, 20, moveSecondsRange.default, 60, 120],
  usual: moveSecondsRange.default,
  label: (t, seconds) => t('options.seconds', { seconds }),
  brief: (t, seconds) => t('rooms.brief.moveSeconds', { value: t('options.seconds', { seconds }) }),
};

const guesser: Setting<'player' | 'computer'> = {
  name: 'guesser',
  values: ['player', 'computer'],
  usual: 'player',
  label: (t, who) => t(`options.guessers.${who}`),
  matters: hasComputer,
};

const lives: Setting<number> = {
  name: 'lives',
  values: [3, livesRange.default, 8, 10, livesRange.max],
  usual: livesRange.default,
  label: (_t, count) => String(count),
  brief: (t, count) => t('rooms.brief.lives', { count }),
};

const powerUps: Setting<boolean> = {
  name: 'powerUps',
  values: [false, true],
  usual: false,
  label: (t, on) => t(on ? 'options.on' : 'options.off'),
  brief: (t, on) => (on ? t('options.powerUps') : ''),
  matters: (terms) => !villainGuesses(terms),
};

function categoryName(t: TFunction, id: string | null): string {
  const known = categories.find((one) => one === id);
  return known ? t(`hangman.categories.${known}`) : (id ?? t('options.anyCategory'));
}

/** Its other values are the dictionary's. */
const category: Setting<string | null> = {
  name: 'category',
  values: [null],
  usual: null,
  label: categoryName,
  brief: (t, id) => (id === null ? '' : categoryName(t, id)),
};

const length: Setting<GhostRounds> = {
  name: 'rounds',
  values: ghostRounds,
  usual: 'classic',
  label: (_t, count) => roundsLabel(count),
  brief: (t, count) =>
    count === 'classic' ? roundsLabel(count) : t('rooms.brief.rounds', { count }),
};

const minLength: Setting<number> = {
  name: 'minLength',
  values: minLengths,
  usual: defaultMinLength,
  label: (t, letters) => t('options.letters', { letters }),
  brief: (t, letters) => t('rooms.brief.minLength', { letters }),
};

const limitName = (t: TFunction, seconds: number): string =>
  seconds % 60 === 0
    ? t('options.minutes', { minutes: seconds / 60 })
    : t('options.seconds', { seconds });

const timeLimit: Setting<number> = {
  name: 'timeLimitSeconds',
  values: [120, 300, timeLimitRange.default, 1200, timeLimitRange.max],
  usual: timeLimitRange.default,
  label: limitName,
  brief: limitName,
};

const playForPlaces: Setting<boolean> = {
  name: 'playForPlaces',
  values: [true, false],
  usual: true,
  label: (t, on) => t(on ? 'terms.forPlaces' : 'terms.firstOnly'),
  brief: (t, on) => (on ? t('rooms.brief.forPlaces') : ''),
};

const settingsOf: Record<GameKind, Setting[]> = {
  'reverse-hangman': [rounds, tiebreaker, moveSeconds],
  hangman: [guesser, lives, powerUps, category, moveSeconds],
  ghost: [length, minLength, moveSeconds],
  hashi: [timeLimit, playForPlaces],
  'rock-paper-scissors': [moveSeconds],
  'odds-and-evens': [moveSeconds],
};

export const settingsIn = (terms: Terms): Setting[] =>
  settingsOf[terms.kind].filter((setting) => setting.matters?.(terms) ?? true);

export const useSettingsIn = (terms: Terms): Setting[] =>
  useRoomForms()(terms.kind).settings.filter((setting) => setting.matters?.(terms) ?? true);

export const valueOf = ({ settings }: Terms, { name, usual }: Setting): Plain =>
  (settings[name] as Plain | undefined) ?? usual;
