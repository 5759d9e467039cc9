import { defaultShape, timeLimitRange } from '@reverse-hangman/shared/games/hashi/terms';
import type { TFunction } from 'i18next';
import type { RoomForm, Setting } from '../../play/room-form';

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

export default {
  settings: [timeLimit, playForPlaces],
  initial: { ...defaultShape },
} satisfies RoomForm;
