import type { Solution } from '@reverse-hangman/shared/contracts/puzzle';
import type { WeighedMove } from '@reverse-hangman/shared/contracts/puzzle-proof';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Keyboard } from '../../play/letters/keyboard';
import { inSentence, letterRow } from '../../play/letters/writing';
import type { Reasoning } from '../../play/puzzles/proof';
import {
  isCorrect,
  modelIn,
  moveName,
  playedIn,
  type PuzzleProps,
} from '../../play/puzzles/puzzle';
import { PuzzleStage } from '../../play/puzzles/puzzle-stage';
import type { Seating } from '../../play/seats';
import { Fragment } from './board';
import { Drawing, type Mood } from './drawing';
import type { GhostView } from './narration';

const seating: Seating = {
  opponent: 'computer',
  seats: [
    { players: [], computer: null },
    { players: [], computer: 'expert' },
  ],
  yourSeats: [0],
};

const noMarks = new Map<string, never>();

function reasoningOf(t: TFunction, solution: Solution, view: GhostView): Reasoning {
  const { language, fragment } = view;
  const endOf = ({ endsOn }: WeighedMove): string | undefined =>
    endsOn === undefined ? undefined : solution.words[endsOn];
  const about = (move: WeighedMove): { letter: string; word: string } => ({
    letter: moveName(t, move, language),
    word: inSentence(endOf(move) ?? ''),
  });

  function fault(played: WeighedMove): string {
    const word = endOf(played);
    if (!word) return t('puzzles.why.deadEnd', about(played));
    const isFinished = fold(word, alphabetOf(language))?.letters.length === fragment.length + 1;
    return t(isFinished ? 'puzzles.why.finishes' : 'puzzles.why.loses', about(played));
  }

  const merit = t('puzzles.why.wins', about(modelIn(solution)));
  return {
    why: isCorrect(solution) ? merit : `${merit} ${fault(playedIn(solution))}`,
    columns: [
      { title: t('puzzles.columns.endsOn'), of: (move) => endOf(move) ?? t('puzzles.noWord') },
      {
        title: t('puzzles.columns.result'),
        of: ({ value }) => t(value > 0 ? 'puzzles.youWin' : 'puzzles.youLose'),
      },
    ],
  };
}

function moodAt(solution: Solution | undefined): Mood {
  if (!solution) return 'curious';
  return isCorrect(solution) ? 'beaten' : 'gleeful';
}

export default function Puzzle(props: PuzzleProps<'ghost'>): ReactNode {
  const { t } = useTranslation();
  const { puzzle, sent, solution } = props;
  const { view } = puzzle;
  const { language, minLength } = view;

  return (
    <PuzzleStage
      {...props}
      task={t(`puzzles.tasks.${puzzle.theme}`)}
      primer={t('puzzles.primers.ghost', { minLength })}
      spoken={t('ghost.fragment', { letters: letterRow(Array.from(view.fragment), language) })}
      drawing={<Drawing mood={moodAt(solution)} />}
      board={<Fragment game={seating} language={language} spelled={view} next={0} />}
      reasoning={solution && reasoningOf(t, solution, view)}
      controls={(onMove) => (
        <Keyboard
          alphabet={alphabetOf(language)}
          marks={noMarks}
          lit={sent?.letter ? [sent.letter] : []}
          oneAtATime
          onLetter={(letter) => onMove({ type: 'letter', letter })}
        />
      )}
    />
  );
}
