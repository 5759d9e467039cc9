// The drawing without a gallows: each safe letter cuts at a rope, until the balloon floats free.
import type { ReactNode } from 'react';
import shared from '../../../play/drawing/drawing.module.css';
import { Figure, Ground } from '../../../play/drawing/figure';
import { poses, type Mood } from '../../../play/drawing/poses';
import { Cloud, Sky, Speech, StormCloud, Sun } from '../../../play/drawing/sky';
import { Doodle } from '../../../ui/icon';
import type { FigureInPicture } from '../board/picture';
import styles from './balloon.module.css';
import { Anchors, Ropes, Scissors } from './ropes';

/** Where the plasters go, and how they are turned: one for each life that can be lost. */
const holes = [
  [178, 36, 25],
  [116, 70, -20],
  [160, 88, 50],
  [124, 28, 10],
  [194, 66, -35],
  [148, 50, 30],
  [100, 46, 60],
  [136, 100, -10],
];

function Envelope({ hits }: { hits: number }): ReactNode {
  return (
    <>
      <path
        className={styles.cloth}
        d="M135 116C122 101 86 87 86 53 86 22 115 4 150 4s65 18 64 50c0 33-36 47-49 62Z"
      />
      <path
        className={styles.stripes}
        d="M150 4c-28 3-46 22-45 49 1 26 26 45 35 63h7c-4-20-14-40-14-63 0-22 6-42 17-49ZM150 4c29 3 46 23 45 50-1 26-26 44-35 62h-7c4-20 15-40 14-63 0-22-6-42-17-49Z"
      />
      <path
        className={styles.garland}
        d="M87 58q10 13 20 3 13 15 27 3 16 15 33 0 14 12 26-3 11 10 20-3"
      />
      <path className={styles.basket} d="M133 115q17 3 34 0l-2 7q-15 3-30 0Z" />
      <path className={styles.line} d="M135 122q-9 28-12 55M165 122q9 27 12 55" />
      {holes.slice(0, hits).map(([x, y, angle]) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${angle})`}>
          <path
            className={styles.plaster}
            d="M-3-9q3-3 6 0V9Q0 12-3 9ZM-9-3H9q3 3 0 6H-9q-3-3 0-6ZM-2 0h.1M2 0h.1"
          />
        </g>
      ))}
    </>
  );
}

/** The envelope, flat on the grass, with the last of its air leaving. */
function Heap(): ReactNode {
  return (
    <>
      <path className={styles.line} d="M123 177q-12-2-19 17M126 178q-6 16-21 25" />
      <path
        className={styles.cloth}
        d="M104 193c-12 1-14-14-28-13-9-22-30-20-38-6-15-5-24 8-21 19-13 4-13 15 0 15q46 3 88-3Z"
      />
      <path
        className={styles.stripes}
        d="M104 196c-16 0-22-9-33-8-12-12-22-1-33-14-6-2-11-1-14 2 12 20 28 8 42 20 12-1 24 5 38 3ZM104 202c-24 3-36-1-50 0-14-6-24 0-37-9l-6 4c10 12 30 6 42 11q26 1 52-3Z"
      />
      <g transform="translate(57 174) rotate(20)">
        <path
          className={styles.plaster}
          d="M-3-9q3-3 6 0V9Q0 12-3 9ZM-9-3H9q3 3 0 6H-9q-3-3 0-6Z"
        />
      </g>
      <path
        className={styles.puff}
        d="M40 160c-8-8 4-14-4-22-5-6-14 0-8 5M54 152c-3-10 8-12 5-24-2-8-13-5-9 1M70 156c3-8 12-7 13-16 0-6-8-6-7-1"
      />
    </>
  );
}

function Basket(): ReactNode {
  return (
    <>
      <path className={styles.basket} d="M120 183l4 23q26 5 52 0l4-23" />
      <path
        className={styles.wicker}
        d="M122 192q28 4 56 0M124 200q26 3 53 0M133 185l1 8m16-7v8m17-9-1 8M142 194v7m17-7v7M134 201v6m16-5v6m16-7v6"
      />
      <path className={styles.basket} d="M119 177q31 3 62 0 4 4 0 7-31 3-62 0-4-3 0-7Z" />
    </>
  );
}

/** For a Royal Sweep: a string of pennants, and stars. */
function Fanfare(): ReactNode {
  return (
    <>
      <path className={styles.line} d="M125 166Q80 164 22 142" />
      <path
        className={styles.stripes}
        d="M116 165l-9 15-6-17ZM76 158l-10 14-4-18ZM38 148l-11 12-3-17Z"
      />
      <path
        className={shared.crown}
        strokeWidth={1.8}
        d="M96 162l-9 15-6-18ZM57 153l-10 14-4-18Z"
      />
      {[
        [236, 26, 1.2],
        [284, 48, 0.9],
        [244, 72, 0.7],
      ].map(([x, y, size]) => (
        <path
          key={x}
          className={shared.crown}
          strokeWidth={1.8}
          transform={`translate(${x} ${y}) scale(${size})`}
          d="M0-12l4 8 8 1-6 6 2 9-8-5-8 5 2-9-6-6 8-1Z"
        />
      ))}
    </>
  );
}

function Weather({ mood }: { mood: Mood }): ReactNode {
  if (mood === 'soaked') {
    return (
      <>
        <StormCloud x={52} y={44} pours />
        <StormCloud x={250} y={34} pours />
      </>
    );
  }
  return (
    <>
      <Sun />
      {mood === 'daring' && <StormCloud x={266} y={34} pours={false} />}
      {mood === 'crowned' && <Fanfare />}
      {mood === 'free' && <Cloud x={266} y={44} size={0.9} />}
    </>
  );
}

export default function Balloon({
  erased,
  hits = 0,
  seat,
  ...picture
}: FigureInPicture): ReactNode {
  const mood = picture.mood === 'hanged' ? 'grounded' : picture.mood;
  const { free = false } = poses[mood];
  const isTied = !free && mood !== 'grounded';
  const head = free
    ? { x: 168, y: mood === 'soaked' ? 152 : 128 }
    : { x: isTied ? 178 : 160, y: 158 };

  return (
    <Doodle
      viewBox="0 0 320 230"
      className={shared.drawing}
      data-seat={seat}
      data-drawing="balloon"
    >
      {free ? (
        <Sky key={mood}>
          <Weather mood={mood} />
        </Sky>
      ) : (
        <Ground />
      )}
      {mood === 'grounded' && <Cloud x={236} y={58} size={0.9} />}
      {mood === 'grounded' && <Cloud x={86} y={84} size={0.6} />}
      <g className={styles.craft} data-aloft={free} data-mood={mood}>
        <g key={hits} className={styles.sway}>
          {mood !== 'grounded' && <Ropes erased={erased} />}
          {mood === 'grounded' ? <Heap /> : <Envelope hits={hits} />}
          <g className={styles.passenger} transform="translate(150 207) scale(.64)">
            <Figure mood={mood} />
          </g>
          <Basket />
        </g>
      </g>
      {isTied && <Anchors erased={erased} />}
      <Speech {...head} mood={mood} />
      {mood !== 'grounded' && <Scissors erased={erased} />}
    </Doodle>
  );
}
