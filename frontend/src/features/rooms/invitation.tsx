import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { isLoopback } from '../../ui/loopback';
import { useCopy } from '../../ui/use-copy';
import styles from './invitation.module.css';
import { QrCode } from './qr-code';

export function Invitation({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const link = room.link ?? new URL(`rooms/${room.code}`, document.baseURI).href;
  const [standing, copy] = useCopy(link);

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
        <Button look="filled" onClick={() => copy(field.current)}>
          {t('invitation.copy')}
        </Button>
      </div>
      <QrCode text={link} label={t('invitation.qr')} />
      {isLoopback(link) && <small>{t('invitation.loopback')}</small>}
    </section>
  );
}
