import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../../ui/icon';
import styles from './face.module.css';

/** Pen strokes on a sheet of 32 by 32, around a head whose middle is at 16, 18. */
const hairs = [
  'M11 7.5 9.5 3M16 6.5V1.5M21 7.5 22.5 3',
  'M5.5 14C8 6 14 14 19 7.5c1 4 4 6 7.5 6.5',
  'M6 11C1 8 7 2 10 6c0-6 7-6 7-1 2-5 8-2 6 2 4-2 7 2 3 4.5',
  'M16 6.5c-6-6 6-7 0 0M6 13q6-1 10-6 4 5 10 6',
  'M3 11.5q13-2 26 0M9 10.5 10 2.5h12l1 8',
  'M7 11C1 11 2 19 .5 22M25 11c6 0 5 8 6.5 11M8 11.5q8 1 11-4',
  'M15 6.5c-1-5 6-6 5-2.5',
  'M6 12.5q14-2.5 25 .5M16 6.5V4',
];
const eyes = [
  'M12 16v1.5M20 16v1.5',
  'M10.3 17.5q1.7-3 3.4 0M18.3 17.5q1.7-3 3.4 0',
  'M12 16v1.5M18.3 17h3.5',
  'M14.5 17a3 3 0 1 0 0 .1M23.5 17a3 3 0 1 0 0 .1M14.5 16.5h3',
];
const mouths = [
  'M11.5 22.5q4.5 4.5 9 0',
  'M11.5 22h9q-1 4.5-4.5 4.5T11.5 22',
  'M13 24.5q5 1 7.5-2.5',
  'M17.7 24a1.7 1.7 0 1 0 0 .1',
  'M11.5 22.5q4.5 2.5 9 0M15.5 24c0 4 4 3.5 3.5-.5',
];

interface Features {
  hair?: string;
  eyes?: string;
  mouth?: string;
}

const asleep: Features = { eyes: 'M10 17q2 2 4 0M18 17q2 2 4 0', mouth: 'M14.5 24h3' };

/** The same for one player on every device. */
function featuresOf(playerId: string): Features {
  const number = Array.from(playerId).reduce(
    (sum, character) => (sum * 31 + character.charCodeAt(0)) % 1_000_003,
    0,
  );
  const pick = (strokes: string[], skipped: number): string | undefined =>
    strokes[Math.floor(number / skipped) % strokes.length];
  return {
    hair: pick(hairs, 1),
    eyes: pick(eyes, hairs.length),
    mouth: pick(mouths, hairs.length * eyes.length),
  };
}

interface FaceProps {
  playerId: string;
  /** Somebody who is not connected sleeps. */
  away?: boolean;
}

/** A player's own doodle, as large as `--face` says. */
export function Face({ playerId, away = false }: FaceProps): ReactNode {
  const { hair, eyes, mouth } = { ...featuresOf(playerId), ...(away && asleep) };
  return (
    <Doodle viewBox="0 0 32 32" className={styles.face} data-away={away}>
      <path d="M16.5 6.5C1 6 .5 29.5 16 30S31.5 7 15 6.7" />
      <path d={[hair, eyes, mouth].join('')} />
    </Doodle>
  );
}

/** A player's face at the head of a page about them. */
export function Portrait({ playerId }: { playerId: string }): ReactNode {
  return (
    <div className={styles.portrait}>
      <Face playerId={playerId} />
    </div>
  );
}

/** Filled for somebody who is connected, and a broken ring for somebody who is not. */
export function PresenceDot({ connected }: { connected: boolean }): ReactNode {
  const { t } = useTranslation();
  const label = t(connected ? 'live.connected' : 'live.away');
  return (
    <i role="img" aria-label={label} title={label} className={styles.dot} data-on={connected} />
  );
}

const shapes = [
  'M6 1.5C-.5 1.7 0 10.7 6 10.5s6-9-.5-9Z',
  'M6 1.5Q9 6 11 10.3q-5 .5-10 0Q3 6 6 1.5Z',
  'M1.8 2q4-.5 8.4-.2.3 4-.2 8.4-4 .3-8-.2Z',
  'M2 2q4 3.5 8 8M10 2Q5.5 5.5 2 10',
  'M6 1 10.5 6 6 11 1.5 6Z',
  'M6 1.2v9.6M1.2 6h9.6',
  'M6 10.5Q3 6 1 1.7q5-.5 10 0Q9 6 6 10.5Z',
  'M1.5 3.5h9M1.5 8.5h9',
];

/** Each seat has a shape of its own, so that its colour is never all that tells it. */
export function SeatMark({ seat }: { seat: Seat }): ReactNode {
  return (
    <Doodle viewBox="0 0 12 12" width="1em" height="1em" data-seat={seat}>
      <path d={shapes[seat]} fill="var(--marker)" stroke="var(--marker)" />
    </Doodle>
  );
}
