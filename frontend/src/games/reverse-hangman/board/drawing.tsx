import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { useState, type ReactNode } from 'react';
import { useTimeout } from '../../../platform/hooks';
import { useStill } from '../../../platform/preferences';
import styles from '../../../play/drawing/drawing.module.css';
import { Aside, Figure, Ground, Rain, Sunshine } from '../../../play/drawing/figure';
import { pieces, poses, type Mood } from '../../../play/drawing/poses';
import { Doodle } from '../../../ui/icon';

/** An erased piece leaves a smudge, as it would on a real board. */
function Gallows({ erased }: { erased: number }): ReactNode {
  return pieces.map(({ material, strokes }, index) => (
    <path
      key={strokes}
      d={strokes}
      className={styles.piece}
      data-material={material}
      data-erased={index + 1 <= erased}
      data-faded={index + 0.5 === erased}
    />
  ));
}

/** Rubs along the piece that was erased last. */
function Eraser({ erased }: { erased: number }): ReactNode {
  const piece = pieces[Math.ceil(erased) - 1];
  if (!piece) return null;
  return (
    <g key={erased} className={styles.eraser} style={{ offsetPath: `path("${piece.strokes}")` }}>
      <rect x={-19} y={-12} width={38} height={16} rx={4} />
      <rect x={-18} y={4} width={36} height={6} rx={1} />
    </g>
  );
}

export interface Picture {
  /** How many pieces of the gallows are gone. Half a piece is a faded one. */
  erased: number;
  mood: Mood;
}

interface DrawingProps extends Picture {
  /** The guesser, whose marker draws the figure. */
  seat: Seat;
}

export function Drawing({ erased, mood, seat }: DrawingProps): ReactNode {
  const { free = false } = poses[mood];

  return (
    <Doodle viewBox="0 0 320 230" className={styles.drawing} data-seat={seat} data-free={free}>
      <Ground />
      <Gallows erased={erased} />
      {free && (mood === 'soaked' ? <Rain /> : <Sunshine />)}
      <g className={styles.walker}>
        <Figure mood={mood} />
        <Aside mood={mood} />
      </g>
      <Eraser erased={erased} />
    </Doodle>
  );
}

const piecesToErase = 5;
const strokeMs = 800;

/** The drawing as a visitor first meets it: the eraser makes a start, and leaves them the rest. */
export function Poster(): ReactNode {
  const still = useStill();
  const [erased, setErased] = useState(0);

  useTimeout(
    () => setErased(erased + 1),
    still || erased === piecesToErase ? null : strokeMs,
    erased,
  );

  return <Drawing erased={erased} mood="calm" seat={0} />;
}
