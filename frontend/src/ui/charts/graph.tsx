import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../icon';
import styles from './charts.module.css';
import { asCompact } from './figures';
import { columnPath, frame, penPath, slotsFor, type Axis, type Point } from './plot';

const labelLine = 156;

/** More dots than this would run into each other. */
const mostDots = 31;

interface GraphProps {
  axis: Axis;
  /** Written under the left and the right end. */
  ends?: [string, string];
  /** Or one under each column. */
  labels?: string[];
  children: ReactNode;
}

/** Ruled paper for lines and columns. It is for the eye: give it a `DataTable` too. */
export function Graph({ axis, ends, labels = [], children }: GraphProps): ReactNode {
  const { t } = useTranslation();
  const { middleOf } = slotsFor(labels.length);
  return (
    <Doodle viewBox="0 0 360 162" className={styles.graph}>
      {axis.rules.map((value) => (
        <g key={value} className={styles.rule}>
          <text x={frame.left - 10} y={axis.yOf(value) + 4} textAnchor="end">
            {asCompact(t, value)}
          </text>
          <path d={`M${frame.left - 6} ${axis.yOf(value)}H${frame.right + 6}`} />
        </g>
      ))}
      {children}
      {labels.map((label, index) => (
        <text key={label} x={middleOf(index)} y={labelLine} textAnchor="middle">
          {label}
        </text>
      ))}
      <text x={frame.left - 6} y={labelLine}>
        {ends?.[0]}
      </text>
      <text x={frame.right + 6} y={labelLine} textAnchor="end">
        {ends?.[1]}
      </text>
    </Doodle>
  );
}

export function Line({ points, seat }: { points: Point[]; seat?: number }): ReactNode {
  const isDense = points.length > mostDots;
  return (
    <g className={styles.line} data-seat={seat} data-dense={isDense}>
      <path d={penPath(points)} />
      {points.slice(isDense ? -1 : 0).map(({ x, y }) => (
        <circle key={x} cx={x} cy={y} r={2.6} />
      ))}
    </g>
  );
}

interface ColumnsProps {
  values: number[];
  axis: Axis;
  /** Hatched in the marker's colour, or filled in the colour of a hit. */
  look: 'hatched' | 'solid';
}

export function Columns({ values, axis, look }: ColumnsProps): ReactNode {
  const hatch = useId();
  const { width, middleOf } = slotsFor(values.length);
  const outlines = values.map((value, index) =>
    value > 0 ? columnPath({ x: middleOf(index), y: axis.yOf(value) }, width, index) : '',
  );
  return (
    <g className={styles[look]} strokeWidth={Math.min(1.4, width / 5)}>
      <pattern
        id={hatch}
        width={4}
        height={4}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(35)"
      >
        <path d="M2 0v4" strokeWidth={0.9} />
      </pattern>
      <path d={outlines.join('')} fill={look === 'solid' ? 'currentColor' : `url(#${hatch})`} />
    </g>
  );
}

/** The key to a graph's marks, which differ in shape as well as in colour. */
export function Legend(props: Partial<Record<'hatched' | 'solid' | 'line', string>>): ReactNode {
  return (
    <p aria-hidden className={styles.legend}>
      {Object.entries(props).map(([look, label]) => (
        <span key={look} data-look={look}>
          {label}
        </span>
      ))}
    </p>
  );
}
