import {
  defaultMinLength,
  ghostLevels,
  minLengths,
} from '@reverse-hangman/shared/games/ghost/terms';
import { ghostRounds, roundsLabel, type GhostRounds } from './board/terms';
import { moveSeconds, type RoomForm, type Setting } from '../../play/room-form';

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

export default {
  settings: [length, minLength, moveSeconds],
  levels: ghostLevels,
} satisfies RoomForm;
