// What there is to see from a balloon.
import type { ReactNode } from 'react';
import shared from './drawing.module.css';
import { Aside } from './figure';
import type { Mood } from './poses';
import styles from './sky.module.css';

const cloud =
  'M-26 11c-17 0-16-22-1-22 0-20 26-23 33-8 12-10 29-1 25 11 15 3 11 19-2 19q-28 2-55 0Z';

interface Spot {
  x: number;
  y: number;
}

export function Cloud({ x, y, size }: Spot & { size: number }): ReactNode {
  return (
    <path
      className={styles.cloud}
      d={cloud}
      transform={`translate(${x} ${y}) scale(${size})`}
      style={{ strokeWidth: 1.8 / size }}
    />
  );
}

/** It threatens with a bolt until it `pours`. */
export function StormCloud({ x, y, pours }: Spot & { pours: boolean }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      {pours ? (
        <path
          className={shared.rain}
          d="M-26 20l-3 9m20-9-3 9m21-9-3 9m20-9-3 9M-22 38l-3 9m20-9-3 9m21-9-3 9"
        />
      ) : (
        <path className={shared.sun} d="M0 8-9 27h9l-5 17 17-23H3l6-13Z" />
      )}
      <path className={styles.storm} d={cloud} />
    </g>
  );
}

export function Sun(): ReactNode {
  return (
    <g transform="translate(-10 -6) scale(.85)">
      <path
        className={shared.sun}
        d="M60 36c-24-1-25 36-1 36s25-35-2-37M59 25v-9M80 33l6-7M89 54h9M80 75l7 6M59 83v9M38 75l-7 7M29 54h-9M38 33l-6-7"
      />
      <path className={shared.features} d="M53 50v2m12-2v2m-13 7q7 7 15-1" />
    </g>
  );
}

/** The land as small as it looks from up there, and whatever the `children` put into the sky. */
export function Sky({ children }: { children: ReactNode }): ReactNode {
  return (
    <g className={styles.drift}>
      <g className={styles.far}>
        <path
          className={shared.grass}
          d="M4 226q44-24 96-3M84 227q62-13 122-2M190 227q60-28 126-3M44 214v-5c-9 0-7-13 0-13s9 13 0 13M60 214v-4c-7 0-5-10 0-10s7 10 0 10M286 215v-4c-7 0-5-11 0-11s7 11 0 11"
        />
        <path d="M248 212v-10m15 10v-10m-18 1 10-10 11 10M254 212v-5h3v5M52 168q5-6 9 1 4-7 10-3M78 184q3-4 6 1 3-6 7-2" />
      </g>
      <Cloud x={44} y={126} size={0.75} />
      <Cloud x={244} y={168} size={0.55} />
      {children}
    </g>
  );
}

/** The aside of a figure whose head is at that spot. */
export function Speech({ x, y, mood }: Spot & { mood: Mood }): ReactNode {
  return (
    <g className={styles.speech} transform={`translate(${x} ${y + 94})`}>
      <Aside mood={mood} />
    </g>
  );
}
