import { useEffect, useState, type ReactNode } from 'react';
import { typewriter } from '../../../platform/preferences/preferences';
import { useStill } from '../../../platform/preferences/use-still';
import { useStored } from '../../../platform/storage/use-stored';
import styles from './scene.module.css';

const keystrokeMs = 22;

/**
 * Types a line out, which a click or any key cuts short. Key it by the line. It is hidden from
 * screen readers, which get the line whole from the stage.
 */
export function Typewriter({ line }: { line: string }): ReactNode {
  const [keystrokes, setKeystrokes] = useState(0);
  const [on, still] = [useStored(typewriter) ?? true, useStill()];
  const typing = on && !still && keystrokes < line.length;
  const typed = typing ? keystrokes : line.length;

  useEffect(() => {
    if (!typing) return undefined;
    const timer = setInterval(() => setKeystrokes((count) => count + 1), keystrokeMs);
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => setKeystrokes(Infinity), { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [typing]);

  // The rest keeps its room, so that no word jumps to the next line while it is typed.
  return (
    <p aria-hidden className={styles.bubble}>
      {line.slice(0, typed)}
      <span>{line.slice(typed)}</span>
    </p>
  );
}
