import {
  defaultMinLength,
  ghostLevels,
  minLengths,
} from '@reverse-hangman/shared/games/ghost/terms';
import { moveSeconds, type RoomForm, type Setting } from '../../play/room-form';
import { ghostRounds, roundsLabel, type GhostRounds } from './terms';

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
