import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { Countdown } from './countdown';
import { Lives } from './lives';
import styles from './meters.module.css';
import type { Position } from './position';
import { Word } from './word';

interface BoardProps {
  position: Position;
  alphabet: Alphabet;
  secret?: string;
}

export function Board({ position, alphabet, secret }: BoardProps): ReactNode {
  return (
    <>
      <Word pattern={position.pattern} alphabet={alphabet} secret={secret} />
      <div className={styles.meters}>
        <Lives lives={position.lives} maxLives={position.maxLives} />
        <Countdown position={position} />
      </div>
    </>
  );
}
