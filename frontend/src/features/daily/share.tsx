import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { useCopy } from '../../ui/use-copy';
import styles from './daily.module.css';
import { dailyPath, wordingOf } from './kinds';
import { shareText } from './share-text';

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

export function Share({ challenge, boast }: { challenge: Challenge; boast: string[] }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  const link = new URL(`.${dailyPath(challenge.kind)}`, document.baseURI).href;
  const text = shareText(t, challenge, boast, link);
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
