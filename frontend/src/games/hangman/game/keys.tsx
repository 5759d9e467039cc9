import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { marksOf } from '../../../play/board/marks';
import { Keyboard } from '../../../play/letters/keyboard';
import { TeamKeyboard } from '../../../play/letters/team-keyboard';
import { seatToPlay, yourTeam } from '../../../play/seats';
import { Markers } from '../board/markers';
import type { HangmanTable } from './game';

interface KeysProps {
  table: HangmanTable;
  alphabet: Alphabet;
}

export function Keys({ table: { game, play, pending }, alphabet }: KeysProps): ReactNode {
  const yours = seatToPlay(game) !== undefined;
  const keys = {
    alphabet,
    oneAtATime: true,
    marks: marksOf(game.view),
    lit: pending.flatMap((move) => (move.type === 'guess' ? [move.letter] : [])),
    onLetter: yours ? (letter: Letter) => play({ type: 'guess', letter }) : undefined,
  };

  return (
    <Markers>
      {yours && yourTeam(game).length > 1 ? (
        <TeamKeyboard game={game} {...keys} />
      ) : (
        <Keyboard {...keys} />
      )}
    </Markers>
  );
}
