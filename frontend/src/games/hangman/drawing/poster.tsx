import type { ReactNode } from 'react';
import { Drawing, type Plight } from './drawing';

const halfway: Plight = {
  lives: 2,
  maxLives: 6,
  pattern: [],
  guessed: [],
  outcome: null,
  guesser: 0,
};

export function Poster(): ReactNode {
  return <Drawing view={halfway} />;
}
