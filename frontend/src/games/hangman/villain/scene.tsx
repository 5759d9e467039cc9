import type { ReactNode } from 'react';
import { Drawing } from '../drawing/drawing';
import type { HangmanView } from '../game/game';
import { Face } from './face';
import styles from './scene.module.css';
import type { Speech } from './speech';
import { Typewriter } from './typewriter';

/** The villain, what he says, and the gallows that waits for him. */
export function Scene({ speech, view }: { speech: Speech; view: HangmanView }): ReactNode {
  const { level, mood, line } = speech;
  return (
    <div className={styles.frame}>
      <div className={styles.scene}>
        <Typewriter key={line} line={line} />
        <Face key={view.guessed.length} level={level} mood={mood} />
        <Drawing view={view} silent />
      </div>
    </div>
  );
}
