import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { isUrgent } from '@reverse-hangman/shared/notice-wording';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../platform/hooks';
import { occasionOf, useNotices } from '../../platform/live/use-notices';
import { playSound } from '../../platform/sound';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import styles from './note.module.css';
import { Actions, isKnownType, Sentence } from './notice-parts';

const passingMs = 12_000;

/** Its note stays until it is seen to. Any other is shown only as it arrives, and not for long. */
const isLasting = (notice: Notice): boolean =>
  isUrgent(notice) ||
  'challengeCode' in notice ||
  notice.type === 'closed' ||
  (notice.type === 'rating' && !notice.slow);

const hasClockRunning = (notice: Notice): boolean =>
  isUrgent(notice) && (notice.type === 'paired' || notice.type === 'invitation-accepted');

function Note({ notice, onPassed }: { notice: Notice; onPassed: () => void }): ReactNode {
  const { t } = useTranslation();
  const { dismiss, markRead } = useNotices();
  const queries = useQueryClient();
  const sentenceId = useId();
  const [isHeld, setHeld] = useState(false);
  useTimeout(onPassed, isLasting(notice) || isHeld ? null : passingMs);

  const isPressing = hasClockRunning(notice);
  useEffect(() => {
    if (isPressing) playSound('turn');
  }, [isPressing]);

  // A game has begun or ended, and pages offer to return to those that go on.
  const isOfGame = 'gameId' in notice;
  useEffect(() => {
    if (isOfGame) void queries.invalidateQueries({ queryKey: ['open-games'] });
  }, [queries, isOfGame]);

  return (
    <aside
      aria-label={t('notices.label')}
      className={styles.note}
      data-pressing={isPressing}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {isPressing && <Icon name="alarm" />}
      <p id={sentenceId} role={isPressing ? 'alert' : undefined}>
        <Sentence notice={notice} />
      </p>
      {notice.type !== 'rating' && <Actions brief notice={notice} describedBy={sentenceId} />}
      <Button
        look="quiet"
        aria-label={t('notices.dismiss')}
        onClick={() => (isLasting(notice) ? dismiss(notice) : markRead([notice]))}
      >
        <Icon name="cross" />
      </Button>
    </aside>
  );
}

/** One of these unread notices, on a note that takes no focus and moves nothing on the page. */
export default function NoteOfNews({ news }: { news: Notice[] }): ReactNode {
  const { arrival } = useNotices();
  const [passed, setPassed] = useState<string>();
  const candidates = news.filter(isKnownType);
  const notice =
    candidates.find(hasClockRunning) ??
    candidates.find(isUrgent) ??
    candidates.find((one) => isLasting(one) || (one === arrival && occasionOf(one) !== passed));
  if (!notice) return null;

  const occasion = occasionOf(notice);
  return <Note key={occasion} notice={notice} onPassed={() => setPassed(occasion)} />;
}
