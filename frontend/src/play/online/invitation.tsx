import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { isLoopback } from '../../ui/loopback';
import { useCopy } from '../../ui/use-copy';
import styles from './invitation.module.css';
import { QrCode } from './qr-code';

interface InvitationProps {
  link: string;
  /** What to do with the link. */
  advice: string;
  /** Goes with the link, where the device can share it. */
  message: string;
  /** Goes beside the QR code when that is shown large. */
  children?: ReactNode;
}

/** Every way to hand a link on: copied, shared, scanned from a phone, or from a projector. */
export function Invitation({ link, advice, message, children }: InvitationProps): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [standing, copy] = useCopy(link);
  const [large, setLarge] = useState(false);
  const canShare = 'share' in navigator;

  function share(): void {
    navigator.share({ text: message, url: link }).catch((error: unknown) => {
      const isDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!isDismissed) copy(field.current);
    });
  }

  return (
    <section aria-label={t('invitation.title')}>
      <div className={styles.note}>
        <div>
          <p role="status">{standing === 'idle' ? advice : t(`invitation.${standing}`)}</p>
          <input
            ref={field}
            readOnly
            dir="ltr"
            aria-label={t('invitation.link')}
            value={link}
            onFocus={(event) => event.target.select()}
          />
          <span className={styles.ways}>
            {canShare && (
              <Button look="filled" onClick={share}>
                {t('invitation.share')}
              </Button>
            )}
            <Button look={canShare ? 'quiet' : 'filled'} onClick={() => copy(field.current)}>
              {t('invitation.copy')}
            </Button>
          </span>
        </div>
        <button
          type="button"
          aria-haspopup="dialog"
          className={styles.enlarge}
          onClick={() => setLarge(true)}
        >
          <QrCode text={link} label={t('invitation.qr')} />
          {t('invitation.enlarge')}
        </button>
        {isLoopback(link) && <small>{t('invitation.loopback')}</small>}
      </div>
      <Dialog wide title={t('invitation.scan')} open={large} onClose={() => setLarge(false)}>
        {large && (
          <div className={styles.poster}>
            <QrCode text={link} label={t('invitation.qr')} />
            {children}
          </div>
        )}
      </Dialog>
    </section>
  );
}
