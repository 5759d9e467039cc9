import type { DailyChallenge } from '@reverse-hangman/shared/contracts/daily';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import { minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import { pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate, formatTime } from '../../platform/i18n/format';
import { outcomeName } from '../../play/drawing/outcome-name';
import { ResultToShare } from '../../play/result-to-share';
import { todayPath } from './address';
import { wordingOf, type Daily } from './challenge';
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
export function wordLines(t: TFunction, outcome: Outcome, drawing: Drawing): string[] {
  const points = t('match.points', { count: pointsFor[outcome] });
  return [
    drawing === 'balloon' ? pictures[outcome].replace('💀', '💨') : pictures[outcome],
    t('daily.share.outcome', { outcome: outcomeName(t, outcome, drawing), points }),
  ];
}

/** The faster the solution, the further the bridge reaches. Nothing of the board is in it. */
export function boardLines(t: TFunction, timeMs: number): string[] {
  const missing = bandOf(minutesBegun(timeMs));
  return [
    `🌴${'🟩'.repeat(bands.length - missing)}${'🟦'.repeat(missing)}🌴`,
    t('daily.share.time', { time: formatTime(timeMs) }),
  ];
}

const shareText = (
  t: TFunction,
  { kind, date, streak }: DailyChallenge,
  shareLines: string[],
  link: string,
): string =>
  [
    t('daily.share.heading', { ...wordingOf(kind), date: dailyDate(t, date) }),
    ...shareLines,
    ...(streak ? [t('daily.streak', { count: streak })] : []),
    link,
  ].join('\n');

interface ShareProps {
  daily: Daily;
  challenge: DailyChallenge;
  shareLines: string[];
}

export function Share({ daily, challenge, shareLines }: ShareProps): ReactNode {
  const { t } = useTranslation();
  const link = new URL(`.${todayPath(daily)}`, document.baseURI).href;
  const text = shareText(t, challenge, shareLines, link);
  return <ResultToShare text={text} note={t('daily.share.idle', wordingOf(daily.kind))} />;
}
