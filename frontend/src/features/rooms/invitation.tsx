import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import styles from './invitation.module.css';
import { QrCode } from './qr-code';
import { isLoopback } from './room';

/** Says whether it worked. If not, the text is left selected. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
    return document.execCommand('copy');
  }
}

export function Invitation({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [standing, setStanding] = useState<'hint' | 'copied' | 'selected'>('hint');
  const link = room.link ?? new URL(`rooms/${room.code}`, document.baseURI).href;

  async function copy(): Promise<void> {
    if (field.current) setStanding((await copyFrom(field.current)) ? 'copied' : 'selected');
  }

  return (
    <section aria-label={t('invitation.title')} className={styles.invitation}>
      <div>
        <p role="status">{t(`invitation.${standing}`)}</p>
        <input
          ref={field}
          readOnly
          dir="ltr"
          aria-label={t('invitation.link')}
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <Button look="filled" onClick={() => void copy()}>
          {t('invitation.copy')}
        </Button>
      </div>
      <QrCode text={link} label={t('invitation.qr')} />
      {isLoopback(link) && <small>{t('invitation.loopback')}</small>}
    </section>
  );
}
