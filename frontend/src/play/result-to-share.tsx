import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { useCopy } from '../ui/copy';
import styles from './result-to-share.module.css';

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

/** A text for the share sheet, or else the clipboard. `note` stands under it until it is copied. */
export function ResultToShare({ text, note }: { text: string; note: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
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
      <p role="status">{standing === 'idle' ? note : t(`daily.share.${standing}`)}</p>
    </div>
  );
}
