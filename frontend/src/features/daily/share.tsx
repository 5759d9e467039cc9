import type { DailyChallenge } from '@reverse-hangman/shared/contracts/daily';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import { minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import { pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { TFunction } from 'i18next';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate, formatTime } from '../../platform/i18n/format';
import { outcomeName } from '../../play/drawing/outcome-name';
import { Button } from '../../ui/button';
import { useCopy } from '../../ui/copy';
import { todayPath } from './address';
import { wordingOf, type Daily } from './challenge';
import styles from './daily.module.css';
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

/** Says whether the device's own share sheet came up. Closing it again is the player's right. */
async function offer(text: string): Promise<boolean> {
  if (!('share' in navigator)) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

export function Share({
  daily,
  challenge,
  shareLines,
}: {
  daily: Daily;
  challenge: DailyChallenge;
  shareLines: string[];
}): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  const link = new URL(`.${todayPath(daily)}`, document.baseURI).href;
  const text = shareText(t, challenge, shareLines, link);
  const [standing, copy] = useCopy(text);

  async function share(): Promise<void> {
    if (!(await offer(text))) copy(field.current);
  }

  return (
    <div className={styles.share}>
      <textarea
        ref={field}
        readOnly
        rows={text.split('\n').length}
        aria-label={t('daily.share.label')}
        value={text}
      />
      <Button look="filled" onClick={() => void share()}>
        {t('daily.share.button')}
      </Button>
      <p role="status">{t(`daily.share.${standing}`, wordingOf(challenge.kind))}</p>
    </div>
  );
}
