import type { Drawing as DrawingName } from '@reverse-hangman/shared/games/drawing';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTimeout } from '../../../platform/hooks';
import { useStill } from '../../../platform/preferences';
import { useDrawing } from '../../../play/drawing/choice';
import styles from '../../../play/drawing/drawing.module.css';
import { Aside, Figure, Ground, Rain, Sunshine } from '../../../play/drawing/figure';
import { pieces, poses } from '../../../play/drawing/poses';
import { Doodle } from '../../../ui/icon';
import type { FigureInPicture } from './picture';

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

function OnTheGallows({ erased, mood, seat }: FigureInPicture): ReactNode {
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

const Balloon = lazy(() => import('../balloon/balloon'));

/** Outside a game, no `drawing` is given, and the player's own choice counts. */
export function Drawing({
  drawing,
  ...picture
}: FigureInPicture & { drawing?: DrawingName }): ReactNode {
  const usual = useDrawing();
  if ((drawing ?? usual) === 'gallows') return <OnTheGallows {...picture} />;
  return (
    <Suspense fallback={<Doodle viewBox="0 0 320 230" />}>
      <Balloon {...picture} />
    </Suspense>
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
