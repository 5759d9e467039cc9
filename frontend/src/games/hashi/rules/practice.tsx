import { useEffect, useState, type ReactNode } from 'react';
import { forgetBoard } from '../board/bench/saved';
import type { SendMove } from '../board/bench/syncer';
import { Workbench } from '../board/workbench';
import { sketchOf } from '../sketch';
import styles from './rules.module.css';

const view = { ...sketchOf('4 5 1', '     ', '3 2  ', '     ', '1    ').layout, bridges: [] };
const storageKey = 'practice';

/** Takes every move, as a server would. The workbench itself knows the rules. */
function createSend(): SendMove {
  let version = 0;
  return () => Promise.resolve([{ version: ++version }]);
}

/** A tiny board that is played in the browser alone. */
export function Practice(): ReactNode {
  const [send] = useState(createSend);
  useEffect(() => () => forgetBoard(storageKey), []);
  return (
    <div className={styles.practice}>
      <Workbench view={view} version={0} storageKey={storageKey} send={send} />
    </div>
  );
}
