import type { Solution } from '@reverse-hangman/shared/contracts/puzzle';
import type { WeighedMove } from '@reverse-hangman/shared/contracts/puzzle-proof';
import { alphabetOfMatch, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf, spellOut } from '../../play/board/marks';
import { Keyboard } from '../../play/letters/keyboard';
import { inSentence } from '../../play/letters/writing';
import type { Reasoning } from '../../play/puzzles/proof';
import {
  isCorrect,
  modelIn,
  moveName,
  playedIn,
  type PuzzleProps,
} from '../../play/puzzles/puzzle';
import { PuzzleStage } from '../../play/puzzles/puzzle-stage';
import { Board, Decision } from './board/board';
import { Drawing } from './board/drawing';
import { freePicture, pictureInPlay, type Picture } from './board/picture';
import { countdownText, type Position } from './board/position';

function whyDecide(t: TFunction, solution: Solution): string {
  const onward = solution.why.moves.find(({ type }) => type === 'continue');
  const [swept, total] = [onward?.words.length ?? 0, solution.words.length];
  const figures = { swept, total };
  if (modelIn(solution).type === 'bank') return t('puzzles.why.bank', figures);
  return t(swept === total ? 'puzzles.why.continueSure' : 'puzzles.why.continue', figures);
}

function whyGuess(t: TFunction, solution: Solution, language: Language): string {
  const [model, played] = [modelIn(solution), playedIn(solution)];
  const total = solution.words.length;
  const about = (move: WeighedMove): { letter: string; count: number; word: string } => ({
    letter: moveName(t, move, language),
    count: move.words.length,
    word: inSentence(solution.words[move.words[0] ?? 0] ?? ''),
  });

  function merit(): string {
    if (model.words.length === 0) return t('puzzles.why.safe', { ...about(model), count: total });
    if (model.words.length === total) return t('puzzles.why.places', about(model));
    return t('puzzles.why.tells', about(model));
  }

  function fault(): string {
    if (played.words.length === 0) return t('puzzles.why.idle', about(played));
    const isSureHit = played.words.length === total && model.words.length < total;
    if (model.words.length === 0 || isSureHit) return t('puzzles.why.hit', about(played));
    return t('puzzles.why.worse', about(played));
  }

  return isCorrect(solution) ? merit() : `${merit()} ${fault()}`;
}

function reasoningOf(t: TFunction, solution: Solution, language: Language): Reasoning {
  const isGuess = playedIn(solution).type === 'guess';
  const total = solution.words.length;
  return {
    why: isGuess ? whyGuess(t, solution, language) : whyDecide(t, solution),
    columns: [
      {
        title: t(isGuess ? 'puzzles.columns.hits' : 'puzzles.columns.scores'),
        of: ({ type, words }) =>
          t('puzzles.share', { some: type === 'bank' ? total : words.length, total }),
      },
      { title: t('puzzles.columns.points'), of: ({ value }) => t('puzzles.value', { value }) },
    ],
  };
}

function pictureAt(position: Position, solution: Solution | undefined): Picture {
  if (!solution) return pictureInPlay(position);
  return isCorrect(solution) ? freePicture('free') : { ...pictureInPlay(position), mood: 'scared' };
}

export default function Puzzle(props: PuzzleProps<'reverse-hangman'>): ReactNode {
  const { t } = useTranslation();
  const { puzzle, sent, solution } = props;
  const { view } = puzzle;
  if (view.lives === null) return null;

  const { language, offer, lives, maxLives } = view;
  const alphabet = alphabetOfMatch(view);
  const given = t('puzzles.distinct', { number: view.goal / 2 });
  const spoken = [
    spellOut(t, view.pattern, language),
    t('board.lives', { lives, maxLives }),
    countdownText(t, view),
  ];

  return (
    <PuzzleStage
      {...props}
      task={t(`puzzles.tasks.${puzzle.theme}`)}
      primer={t(offer ? 'puzzles.primers.deciding' : 'puzzles.primers.guessing')}
      given={given}
      spoken={`${spoken.join('. ')}. ${given}`}
      drawing={<Drawing key={puzzle.id} {...pictureAt(view, solution)} seat={0} />}
      board={<Board key={puzzle.id} position={view} alphabet={alphabet} />}
      reasoning={solution && reasoningOf(t, solution, language)}
      controls={(onMove) =>
        offer ? (
          <Decision
            offer={offer}
            position={view}
            alphabet={alphabet}
            lit={(['bank', 'continue'] as const).find((type) => type === sent?.type)}
            onDecide={(type) => onMove({ type })}
          />
        ) : (
          <Keyboard
            alphabet={alphabet}
            marks={marksOf(view)}
            lit={sent?.letter ? [sent.letter] : []}
            oneAtATime
            onLetter={(letter) => onMove({ type: 'guess', letter })}
          />
        )
      }
    />
  );
}
