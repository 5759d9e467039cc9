import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { lazy, Suspense, type ReactNode } from 'react';
import { marksOf } from '../../../play/board/marks';
import { Keyboard } from '../../../play/letters/keyboard';
import { seatToPlay, yourTeam } from '../../../play/seats';
import { Loading } from '../../../ui/notices';
import { Board, Decision } from '../board/board';
import type { Opening } from '../opening/use-opening';
import { TiebreakBoard } from '../tiebreak/tiebreak';
import type { MatchTable } from './match';

const TeamKeyboard = lazy(async () => ({
  default: (await import('../../../play/letters/team-keyboard')).TeamKeyboard,
}));

interface InPlayProps {
  table: MatchTable;
  view: ViewWithWord;
  alphabet: Alphabet;
  /** The move that the coach has hinted at. */
  advice?: Hint['move'];
  opening: Opening;
}

function Controls({ table, view, alphabet, advice, opening }: InPlayProps): ReactNode {
  const { game, play, pending } = table;
  const yours = seatToPlay(game) !== undefined;

  if (view.tiebreak) return <TiebreakBoard table={table} tiebreak={view.tiebreak} />;
  if (view.offer) {
    return (
      <Decision
        offer={view.offer}
        position={view}
        alphabet={alphabet}
        lit={advice?.type === 'guess' ? undefined : advice?.type}
        onDecide={yours ? (type) => play({ type }) : undefined}
      />
    );
  }
  const { start, stop, waiting } = opening;
  const guess = (letter: Letter): void => play({ type: 'guess', letter });
  const keys = {
    alphabet,
    marks: marksOf(view),
    lit: [...pending, advice]
      .flatMap((move) => (move?.type === 'guess' ? [move.letter] : []))
      .concat(waiting),
    // A key that is tapped during a run only stops it: the guess on its way may yet be a hit.
    onLetter: yours ? (stop ?? guess) : undefined,
    onSwipe: start && ((letters: Letter[]) => start(letters, true)),
  };
  return yours && yourTeam(game).length > 1 ? (
    <TeamKeyboard game={game} {...keys} />
  ) : (
    <Keyboard {...keys} />
  );
}

/** A round from its word to its last move. */
export function InPlay(props: InPlayProps): ReactNode {
  // A tiebreak is not about the word, and needs the room.
  const position = props.view.tiebreak ? { ...props.view, clue: null } : props.view;
  return (
    <>
      {/* Ghost has a word of its own, and needs the room for it. */}
      {props.view.tiebreak?.kind !== 'ghost' && (
        <Board position={position} alphabet={props.alphabet} secret={props.view.secret} />
      )}
      <Suspense fallback={<Loading />}>
        <Controls {...props} />
      </Suspense>
    </>
  );
}
