import type { TryResult } from '@reverse-hangman/shared/contracts/daily';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import { outcomes } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { TFunction } from 'i18next';
import { formatTime } from '../../platform/i18n/format';
import { outcomeName } from '../../play/drawing/outcome-name';

/** How a try ended: its time, or its outcome and points. */
export function tryText(t: TFunction, result: TryResult, drawing: Drawing): string {
  if (result.outcome === 'resigned') return t('daily.friends.resigned');
  if (result.timeMs !== null) return formatTime(result.timeMs);
  const points = t('match.points', { count: result.points });
  const outcome = outcomes.find((one) => one === result.outcome);
  return outcome
    ? t('daily.share.outcome', { outcome: outcomeName(t, outcome, drawing), points })
    : points;
}
