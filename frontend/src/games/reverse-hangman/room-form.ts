import { roundRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { clues, drawing, moveSeconds, type RoomForm, type Setting } from '../../play/room-form';
import { roundCounts, tiebreakerName, tiebreakers, type Tiebreaker } from './choices';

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

export default { settings: [rounds, tiebreaker, clues, drawing, moveSeconds] } satisfies RoomForm;
