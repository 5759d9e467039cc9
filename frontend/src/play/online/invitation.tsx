import { codeLengths } from '@reverse-hangman/shared/codes';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { Button } from '../../ui/button';
import { useCopy } from '../../ui/copy';
import { Dialog } from '../../ui/dialog';
import { siteOf, spacedCode } from './codes';
import styles from './invitation.module.css';
import { isLoopback } from './loopback';

/** Black on white in both themes, since not every camera reads it the other way round. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

interface CodeToTypeProps {
  link: string;
  code: string;
  children?: ReactNode;
}

/** Goes beside a large QR code, for those who cannot scan it. */
export function CodeToType({ link, code, children }: CodeToTypeProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.code}>
      <p>{t('lobby.typeCode', { site: siteOf(link) })}</p>
      <b data-long={code.length > codeLengths.room}>{spacedCode(code)}</b>
      {children}
    </div>
  );
}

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
