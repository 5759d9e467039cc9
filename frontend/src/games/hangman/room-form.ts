import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import {
  clues,
  drawing,
  hasComputer,
  moveSeconds,
  type RoomForm,
  type Setting,
  type Terms,
} from '../../play/room-form';
import { categoryName } from './game';

const villainGuesses = (terms: Terms): boolean =>
  hasComputer(terms) && terms.settings.guesser === 'computer';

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

const cluesForPeople: Setting<boolean> = {
  ...clues,
  matters: (terms) => clues.matters?.(terms) === true && !villainGuesses(terms),
};

/** Its other values are the dictionary's. */
const category: Setting<string | null> = {
  name: 'category',
  values: [null],
  usual: null,
  label: (t, id) => (id === null ? t('options.anyCategory') : categoryName(t, id)),
  brief: (t, id) => (id === null ? '' : categoryName(t, id)),
};

export default {
  settings: [guesser, lives, powerUps, category, cluesForPeople, drawing, moveSeconds],
} satisfies RoomForm;
