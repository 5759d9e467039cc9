import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import { pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import type { TFunction } from 'i18next';
import { formatTime } from '../../games/hashi/board/time';
import { dailyDate } from '../../platform/i18n/daily-date';
import { wordingOf } from './kinds';
import { bandOf, bands } from './minutes';

/** One for each outcome. A square for each guess or life would give the word's letters a count. */
const pictures: Record<Outcome, string> = {
  hanged: '⬜⬜⬜⬜⬜💀',
  'failed-clean-sweep': '🟥⬜⬜⬜⬜☔',
  sweep: '🟩⬜⬜⬜⬜🧹',
  'clean-sweep': '🟩🟩⬜⬜⬜✨',
  'noble-sweep': '🟩🟩🟩⬜⬜🎩',
  'noble-clean-sweep': '🟩🟩🟩🟩⬜🏆',
  'royal-sweep': '🟩🟩🟩🟩🟩👑',
};

/** All that may be told of a try at the word while others have yet to play. */
export function wordBoast(t: TFunction, outcome: Outcome): string[] {
  const points = t('match.points', { count: pointsFor[outcome] });
  return [
    pictures[outcome],
    t('daily.share.outcome', { outcome: t(`outcomes.${outcome}`), points }),
  ];
}

/** The faster the solution, the further the bridge reaches. Nothing of the board is in it. */
export function boardBoast(t: TFunction, timeMs: number): string[] {
  const missing = bandOf(minutesBegun(timeMs));
  return [
    `🌴${'🟩'.repeat(bands.length - missing)}${'🟦'.repeat(missing)}🌴`,
    t('daily.share.time', { time: formatTime(timeMs) }),
  ];
}

export const shareText = (
  t: TFunction,
  { kind, date, streak }: Challenge,
  boast: string[],
  link: string,
): string =>
  [
    t('daily.share.heading', { ...wordingOf(kind), date: dailyDate(t, date) }),
    ...boast,
    ...(streak ? [t('daily.streak', { count: streak })] : []),
    link,
  ].join('\n');
