import type { ViewWithWord } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { Keyboard } from '../../../letters/keyboard';
import { seatToPlay } from '../../../play/seats';
import { Showdown } from '../../../showdown/showdown';
import { Board } from '../board/board';
import { Decision } from '../board/decision';
import { marksOf } from '../board/position';
import type { MatchTable } from './match';

interface InPlayProps {
  table: MatchTable;
  view: ViewWithWord;
  alphabet: Alphabet;
}

function Controls({ table, view, alphabet }: InPlayProps): ReactNode {
  const { game, play, pending } = table;
  const yours = seatToPlay(game) !== undefined;

  if (view.tiebreak) {
    return (
      <Showdown
        game={game}
        {...view.tiebreak}
        onMove={(move, seat) => play({ type: 'tiebreak', move, seat })}
      />
    );
  }
  if (view.offer) {
    return (
      <Decision
        offer={view.offer}
        position={view}
        alphabet={alphabet}
        onDecide={yours ? (type) => play({ type }) : undefined}
      />
    );
  }
  return (
    <Keyboard
      alphabet={alphabet}
      marks={marksOf(view)}
      lit={pending.flatMap((move) => (move.type === 'guess' ? [move.letter] : []))}
      onLetter={yours ? (letter) => play({ type: 'guess', letter }) : undefined}
    />
  );
}

/** A round from its word to its last move. */
export function InPlay(props: InPlayProps): ReactNode {
  return (
    <>
      <Board position={props.view} alphabet={props.alphabet} secret={props.view.secret} />
      <Controls {...props} />
    </>
  );
}
