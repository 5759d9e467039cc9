import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Mood } from '@reverse-hangman/shared/games/hangman/villain/remarks';
import type { ReactNode } from 'react';
import { Doodle } from '../../../ui/doodle';
import { costumes, type Layer } from './costumes';
import { expressions } from './expressions';
import styles from './face.module.css';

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
