import { pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman';
import type { TFunction } from 'i18next';
import { dailyDate } from '../../i18n/daily-date';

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

/** All that may be told of a try while others have yet to play. */
export interface Boast {
  date: string;
  outcome: Outcome;
  streak: number | null;
}

export function shareText(t: TFunction, { date, outcome, streak }: Boast, link: string): string {
  const points = t('match.points', { count: pointsFor[outcome] });
  return [
    t('daily.share.heading', { date: dailyDate(t, date) }),
    pictures[outcome],
    t('daily.share.outcome', { outcome: t(`outcomes.${outcome}`), points }),
    ...(streak ? [t('daily.streak', { count: streak })] : []),
    link,
  ].join('\n');
}
