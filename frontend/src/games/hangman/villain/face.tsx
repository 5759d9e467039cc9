import type { Mood } from '@reverse-hangman/shared/games/hangman/villain/remarks';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { Doodle } from '../../../ui/icon';
import { costumes, type Layer } from './costumes';
import styles from './face.module.css';

/** The parts of a face that change, as SVG paths. An eye is drawn around its own centre. */
interface Expression {
  eye: string;
  /** Where the pupils are. Shut eyes have none. */
  gaze?: [x: number, y: number];
  brows: string;
  /** A closed path is an open mouth. */
  mouth: string;
  teeth?: string;
  /** Sweat or tears. */
  drops?: string;
  /** Steam, sparkles and the like. */
  flourish?: string;
}

const eyes = {
  round: 'M0-9c-11 0-11 18 0 18s11-18 0-18Z',
  wide: 'M0-11c-14 0-14 22 0 22s14-22 0-22Z',
  narrow: 'M-9-3h18c1 14-19 14-18 0Z',
  glad: 'M-8 3q8-11 16 0',
  shut: 'M-8 0q8 8 16 0',
};

const brows = {
  level: 'M54 72q9-4 18-1M88 71q9-3 18 1',
  cocked: 'M54 75l19 4M88 72q9-11 19-3',
  raised: 'M54 73q8-8 18-3M88 70q10-5 18 3',
  wicked: 'M53 69q11 1 21 10M86 79q10-9 21-10',
  fretting: 'M52 74q13 0 20-8M88 66q7 8 20 8',
};

const sweat = 'M119 62c-8 11-4 15 0 15s8-4 0-15Z';

const expressions: Record<Mood, Expression> = {
  waiting: { eye: eyes.round, gaze: [3, -3], brows: brows.level, mouth: 'M71 118q10 2 19-2' },
  sly: { eye: eyes.narrow, gaze: [4, 1], brows: brows.cocked, mouth: 'M67 117q18 7 29-7m-3-2 6 3' },
  pleased: { eye: eyes.glad, brows: brows.raised, mouth: 'M63 112q17 18 34 0m-37 2 5-4m30 0 5 4' },
  gloating: {
    eye: eyes.narrow,
    gaze: [0, 1],
    brows: brows.wicked,
    mouth: 'M59 109q21 8 42 0c-4 24-38 24-42 0Z',
    teeth: 'M59 109q21 8 42 0l-3 8q-18 7-36 0Z',
  },
  annoyed: {
    eye: eyes.narrow,
    gaze: [-3, 1],
    brows: brows.wicked,
    mouth: 'M67 122q13-12 27-1',
    flourish: 'M134 44q3 7-4 10m12-11q1 7 8 6m-18 11q7-2 8 6m11-11q-7 2-5 10',
  },
  worried: {
    eye: eyes.round,
    gaze: [3, 2],
    brows: brows.fretting,
    mouth: 'M65 119q4-6 8-1t8-1 7 0 8 2',
    drops: sweat,
  },
  panicking: {
    eye: eyes.wide,
    gaze: [0, 0],
    brows: brows.fretting,
    mouth: 'M67 127c-3-22 29-22 26 0q-13-4-26 0Z',
    drops: `${sweat}M24 58c-9-9-14-4-12 0s8 4 12 0ZM138 54c11-7 14-1 11 2s-8 3-11-2Z`,
  },
  triumphant: {
    eye: eyes.glad,
    brows: brows.wicked,
    mouth: 'M59 108q21 6 42 0c-1 32-41 32-42 0Z',
    teeth: 'M59 108q21 6 42 0l-2 7q-19 6-38 0Z',
    flourish: 'M16 40v16m-8-8h16M143 34v14m-7-7h14M148 72v8m-4-4h8M12 76v8m-4-4h8',
  },
  defeated: {
    eye: eyes.shut,
    brows: brows.fretting,
    mouth: 'M64 125c2-18 30-18 32 0q-16-6-32 0Z',
    drops: 'M55 94c-8 12-4 16 0 16s7-4 0-16ZM106 96c-8 13-4 18 0 18s7-5 0-18Z',
  },
};

const paint = (layer: Layer): ReactNode =>
  layer.map(([colour, path]) => <path key={path} d={path} data-paint={colour} />);

export function Face({ level, mood }: { level: Level; mood: Mood }): ReactNode {
  const { behind, head, worn, front } = costumes[level];
  const { eye, gaze, brows, mouth, teeth, drops, flourish } = expressions[mood];

  return (
    <Doodle viewBox="0 0 160 170" className={styles.face} data-level={level} data-mood={mood}>
      {paint(behind)}
      <g className={styles.head}>
        <path d={head} data-paint="pale" />
        {paint(worn)}
        {[64, 96].map((x) => (
          <g key={x} transform={`translate(${x} 86)`}>
            <path d={eye} data-paint={gaze ? 'pale' : 'line'} />
            {gaze && <circle cx={gaze[0]} cy={gaze[1]} r={3.2} />}
          </g>
        ))}
        <path d={brows} className={styles.brows} />
        <path d={mouth} data-paint={mouth.endsWith('Z') ? 'red' : 'line'} />
        {teeth && <path d={teeth} data-paint="pale" />}
        {paint(front)}
        {drops && <path d={drops} data-paint="water" />}
      </g>
      {flourish && <path d={flourish} className={styles.flourish} />}
    </Doodle>
  );
}
