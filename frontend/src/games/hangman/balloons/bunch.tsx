// The drawing without a gallows: a balloon for each life keeps the figure out of a pond.
import type { ReactNode } from 'react';
import shared from '../../../play/drawing/drawing.module.css';
import { Figure } from '../../../play/drawing/figure';
import { poses, type Mood } from '../../../play/drawing/poses';
import { Cloud, Sky, Speech, Sun } from '../../../play/drawing/sky';
import { Doodle } from '../../../ui/icon';
import type { HangmanView } from '../game';
import styles from './bunch.module.css';

/** From the hand. Any number of them make a bunch, up to the most lives and an extra one. */
const spots = [
  [2, -62, '--hit'],
  [-28, -54, '--rope'],
  [32, -58, '--seat-2'],
  [-15, -87, '--seat-0'],
  [17, -89, '--seat-1'],
  [-46, -81, '--seat-4'],
  [48, -84, '--rope'],
  [-58, -49, '--seat-2'],
  [62, -54, '--seat-0'],
  [-76, -75, '--hit'],
  [78, -79, '--seat-4'],
  [-87, -43, '--seat-1'],
  [91, -50, '--hit'],
] as const;

type Spot = (typeof spots)[number];

const placed = ([x, y]: Spot): string => `translate(${x} ${y}) rotate(${x / 3.5})`;
const colourOf = ([, , name]: Spot): string => `var(${name})`;

function Balloon({ spot }: { spot: Spot }): ReactNode {
  return (
    <g transform={placed(spot)} style={{ color: colourOf(spot) }} data-balloon>
      <path
        className={styles.balloon}
        d="M0 18C-9 16-16 6-16-3c0-10 7-16 16-16S17-13 16-2C16 7 9 16 0 18l-3 5h6Z"
      />
      <path className={styles.shine} d="M-10-4q0-7 6-9" />
    </g>
  );
}

function Bang({ spot }: { spot: Spot }): ReactNode {
  return (
    <g transform={placed(spot)} style={{ color: colourOf(spot) }}>
      <path
        className={styles.bang}
        d="M0-9l2-8M8-5l8-5M9 3l8 3M3 9l2 7M-6 7l-6 6M-9-1l-8-1M-6-7l-5-7M-3-2l3 1 2-3 1 4 2 2-4 1-2 2Z"
      />
    </g>
  );
}

/** What is left of a balloon, at the end of its string. */
function Scrap({ spot, place }: { spot: Spot; place: number }): ReactNode {
  const [x, y] = [-8 - ((place * 7) % 26), 22 + ((place * 11) % 24)];
  return (
    <g style={{ color: colourOf(spot) }}>
      <path className={styles.string} d={`M0 0Q${x} -6 ${x} ${y}`} />
      <path className={styles.balloon} d={`M${x} ${y}l-4 8 3-1 2 3 3-4Z`} />
    </g>
  );
}

function Duck({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <g className={styles.duck} transform={`translate(${x} ${y})`}>
      <path d="M-9-9c-7-12 9-17 9-5l-1 5q8 2 15-3C15 3-14 5-9-9ZM-10-16l-6 2 6 2M-6-16h.1M0-5q4 3 8-1" />
    </g>
  );
}

function Pond(): ReactNode {
  return (
    <>
      <path
        className={shared.grass}
        d="M4 208q26-3 52-1M238 207q40-2 78 1M22 206l-3-7m7 7 1-10m3 10 4-6M290 206l-2-7m6 7 3-9M58 208q-1-20-6-32M65 210q0-24 3-42M70 210q4-12 11-18"
      />
      <path className={styles.reeds} d="M52 177l-3-8M68 170l1-9" />
      <path
        className={styles.water}
        d="M54 207q8 5 16 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0 8 5 17 0c-8 20-44 21-93 21s-86-1-93-21Z"
      />
      <path className={styles.ripples} d="M92 218q6 3 12 0M146 220q7 3 14 0M194 217q6 3 12 0" />
    </>
  );
}

/** One hand never lets go of the strings. In the pond, the legs are out of sight. */
function limbsHolding(mood: Mood): string {
  const [, free = ''] = poses[mood].arms.split(/(?=M)/);
  const trunk = `M0-69q2 19 0 37M0-57q-34-2-38-44${free}`;
  if (mood === 'grounded') return trunk;
  return trunk + (mood === 'scared' ? 'M0-32l-17 2 3 15h-7M0-32l17 2-3 15h7' : poses.free.legs);
}

interface BunchProps {
  view: Pick<HangmanView, 'lives' | 'maxLives' | 'guesser'>;
  mood: Mood;
  silent?: boolean;
}

const size = 0.66;

export default function Bunch({ view, silent, ...props }: BunchProps): ReactNode {
  const mood = props.mood === 'hanged' ? 'grounded' : props.mood;
  const [isFree, isWet] = [mood === 'free', mood === 'grounded'];
  const lives = isWet ? 0 : view.lives;
  const whole = spots.slice(0, lives);
  const burst = spots.slice(lives, view.maxLives);
  const hand = { x: 132, y: isFree ? 110 : isWet ? 170 : 112 + 26 * (1 - lives / view.maxLives) };

  return (
    <Doodle
      viewBox={silent ? '0 0 250 230' : '0 0 320 230'}
      className={shared.drawing}
      style={silent ? { overflow: 'hidden' } : undefined}
      data-seat={view.guesser}
      data-drawing="balloon"
    >
      {isFree ? (
        <Sky>
          <Sun />
          <Cloud x={272} y={40} size={0.8} />
        </Sky>
      ) : (
        <Cloud x={274} y={34} size={0.7} />
      )}
      <g className={styles.flier} style={{ translate: `${hand.x}px ${hand.y}px` }}>
        {!isFree &&
          burst.map((spot, nth) => <Scrap key={lives + nth} spot={spot} place={lives + nth} />)}
        {whole.map(([x, y]) => (
          <path
            key={x}
            className={styles.string}
            d={`M0 0Q${x * 0.3} ${y * 0.3} ${x * 0.9} ${y + 21}`}
          />
        ))}
        {whole.map((spot) => <Balloon key={spot[0]} spot={spot} />).toReversed()}
        {burst[0] && !isFree && !isWet && ['hurt', 'scared'].includes(mood) && (
          <Bang key={lives} spot={burst[0]} />
        )}
        <g className={styles.holder} transform={`scale(${size}) translate(38 101)`}>
          <Figure mood={mood}>
            <path d={limbsHolding(mood)} />
          </Figure>
        </g>
        {!silent && <Speech x={18} y={6} mood={mood} />}
      </g>
      {!isFree && <Pond />}
      {!isFree && <Duck x={isWet ? 157 : 96} y={isWet ? 159 : 210} />}
      {isWet && (
        <path
          className={styles.ripples}
          d="M186 200q4-10 12-12M192 203q8-6 15-4M200 180h.1M213 194h.1"
        />
      )}
    </Doodle>
  );
}
