import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { Lives } from '../../../play/board/lives';
import { Word } from '../../../play/board/word';
import { Countdown } from './countdown';
import styles from './meters.module.css';
import type { Position } from './position';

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
