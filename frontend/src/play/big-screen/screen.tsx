// The parts of a big screen, which is read from the back of a classroom.
import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { siteOf, spacedCode } from '../online/codes';
import { QrCode } from '../online/invitation';
import { isLoopback } from '../online/loopback';
import styles from './screen.module.css';

/** Nobody touches a projector's computer for minutes, and it would go dark. */
function useAwake(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const locks: Promise<WakeLockSentinel | null>[] = [];
    // A browser takes the lock away whenever the tab is hidden.
    const ask = (): void => void locks.push(navigator.wakeLock.request().catch(() => null));
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      for (const lock of locks) void lock.then((held) => held?.release());
    };
  }, []);
}

/** A longer one is written smaller. */
function Code({ code }: { code: string }): ReactNode {
  const spaced = spacedCode(code);
  return <b style={{ '--letters': spaced.length } as CSSProperties}>{spaced}</b>;
}

/** The two ways in: a link to scan, and a code to type. */
interface WaysInProps {
  link: string;
  code: string;
}

interface GatheringProps extends WaysInProps {
  /** An `h1`, and what goes under it. */
  heading: ReactNode;
  /** How many are in. */
  count: number;
  /** Who they are. */
  children: ReactNode;
  foot: ReactNode;
}

/** Before the start, the ways in take a third of the screen. */
export function GatheringScreen(props: GatheringProps): ReactNode {
  const { t } = useTranslation();
  const { link, code, heading, count, children, foot } = props;
  useAwake();
  return (
    <div className={styles.screen}>
      <div className={styles.gathering}>
        <div className={styles.waysIn}>
          <QrCode text={link} label={t('invitation.qr')} />
          <p>{t('lobby.typeCode', { site: siteOf(link) })}</p>
          <Code code={code} />
          {isLoopback(link) && <small>{t('invitation.loopback')}</small>}
        </div>
        <div className={styles.arrivals}>
          {heading}
          <h2 aria-live="polite">{t('party.lobby.players', { count })}</h2>
          {children}
        </div>
      </div>
      {foot}
    </div>
  );
}

interface PlayProps extends WaysInProps {
  /** An `h1`, and what goes under it. */
  heading: ReactNode;
  /** Null once it is over. The heading then waits for the winner to land on the podium. */
  clock: ReactNode;
  children: ReactNode;
  foot: ReactNode;
}

/** From the start on, the ways in keep to a corner, for latecomers. */
export function PlayScreen({ link, code, heading, clock, children, foot }: PlayProps): ReactNode {
  const { t } = useTranslation();
  useAwake();
  return (
    <div className={styles.screen}>
      <div className={styles.head} data-over={!clock}>
        <div aria-live="polite">{heading}</div>
        {clock && <div className={styles.clock}>{clock}</div>}
        <div className={styles.join}>
          <p>
            {siteOf(link)} <Code code={code} />
          </p>
          <QrCode text={link} label={t('invitation.qr')} />
        </div>
      </div>
      <div className={styles.scene}>{children}</div>
      {foot}
    </div>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => undefined);
}

interface FootProps {
  /** One sentence for the whole room. */
  note: string;
  /** Quiet buttons. */
  tools?: ReactNode;
  children?: ReactNode;
}

export function ScreenFoot({ note, tools, children }: FootProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.foot}>
      <p role="status">{note}</p>
      <div className={styles.tools}>
        {tools}
        {document.fullscreenEnabled && (
          <Button look="quiet" onClick={toggleFullScreen}>
            {t('party.screen.full')}
          </Button>
        )}
      </div>
      {children}
    </div>
  );
}
