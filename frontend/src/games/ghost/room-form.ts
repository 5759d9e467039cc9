import {
  defaultMinLength,
  defaultVocabulary,
  ghostLevels,
  minLengths,
  vocabularies,
  type Vocabulary,
} from '@reverse-hangman/shared/games/ghost/terms';
import { dictionaryIn, isBundled } from '../../play/dictionaries/names';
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

const vocabulary: Setting<Vocabulary> = {
  name: 'vocabulary',
  values: vocabularies,
  usual: defaultVocabulary,
  label: (t, one) => t(`ghost.vocabularies.${one}`),
  brief: (t, one) => t(`ghost.vocabularies.${one}`),
  matters: ({ settings }) => isBundled(dictionaryIn(settings) ?? 'en'),
};

export default {
  settings: [length, vocabulary, minLength, moveSeconds],
  levels: ghostLevels,
} satisfies RoomForm;
