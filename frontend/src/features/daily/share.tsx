import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { useCopy } from '../../ui/use-copy';
import styles from './daily.module.css';
import { shareText, type Boast } from './share-text';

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

export function Share(boast: Boast): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  const text = shareText(t, boast, new URL('daily', document.baseURI).href);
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
      <p role="status">{t(`daily.share.${standing}`)}</p>
    </div>
  );
}
