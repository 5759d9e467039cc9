import type { ReactNode } from 'react';
import styles from './confetti.module.css';

const scraps = Array.from({ length: 60 }, (_, index) => ({
  // Steps that share no factor with their range scatter well enough, and render the same twice.
  left: `${(index * 37) % 100}%`,
  animationDelay: `${(index * 173) % 1500}ms`,
  animationDuration: `${2000 + ((index * 311) % 1300)}ms`,
}));

export function Confetti(): ReactNode {
  return (
    <div aria-hidden className={styles.confetti}>
      {scraps.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
