import type { ReactNode } from 'react';
import styles from '../../../play/drawing/drawing.module.css';
import { pieces } from '../../../play/drawing/pieces';

/** An erased piece leaves a smudge, as it would on a real board. */
export function Gallows({ erased }: { erased: number }): ReactNode {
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
export function Eraser({ erased }: { erased: number }): ReactNode {
  const piece = pieces[Math.ceil(erased) - 1];
  if (!piece) return null;
  return (
    <g key={erased} className={styles.eraser} style={{ offsetPath: `path("${piece.strokes}")` }}>
      <rect x={-19} y={-12} width={38} height={16} rx={4} />
      <rect x={-18} y={4} width={36} height={6} rx={1} />
    </g>
  );
}
