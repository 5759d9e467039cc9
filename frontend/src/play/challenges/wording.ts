import type {
  ChallengeKind,
  ChallengeOutline,
  Score,
} from '@reverse-hangman/shared/contracts/challenge';
import type { TFunction } from 'i18next';
import { formatTime, isolate } from '../../platform/i18n/format';
import { nameOf } from '../players/names';
import { contextOf } from './board';

type Titled = Pick<ChallengeOutline, 'kind' | 'title' | 'maker' | 'wordCount'>;

/** The maker's title, or else what it is and whose. */
export function challengeTitle(t: TFunction, challenge: Titled, readerId?: string): string {
  const { kind, title, maker, wordCount: count } = challenge;
  if (title) return title;
  const whose = maker.id === readerId ? 'yours' : 'title';
  const values = { ...contextOf(kind), name: isolate(nameOf(t, maker)), count };
  return count > 1 ? t(`challenge.${whose}Many`, values) : t(`challenge.${whose}`, values);
}

/** The points, or in Hashi the time. */
export function scoreText(
  t: TFunction,
  kind: ChallengeKind,
  { points, timeMs }: Pick<Score, 'points' | 'timeMs'>,
): string {
  if (kind !== 'hashi') return t('match.points', { count: points });
  return timeMs ? formatTime(timeMs) : '–';
}
