import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../play/board/marks';
import { Verdict } from '../../../play/board/verdict';
import { GuessRow } from '../../../play/board/word';
import { useDrawing } from '../../../play/drawing/choice';
import { outcomeName } from '../../../play/drawing/outcome-name';
import type { Match } from '../match/match';
import styles from '../match/rounds.module.css';

interface GuessesProps {
  round: FinishedRoundView;
  language: Language;
}

export function Guesses({ round, language }: GuessesProps): ReactNode {
  const marks = marksOf({ pattern: round.pattern, guessed: round.guesses });
  return (
    marks.size > 0 && <GuessRow marks={marks} language={language} className={styles.guesses} />
  );
}

type OutcomeProps = Pick<
  FinishedRoundView,
  'outcome' | 'points' | 'word' | 'written' | 'clue' | 'definition' | 'credit'
> & {
  language: Language;
  /** The game's, which may choose the drawing. */
  settings?: Game['settings'];
};

/** The name of the sweep, and the word with its meaning if one is known. */
export function Outcome({ outcome, points, settings, ...word }: OutcomeProps): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing(settings);
  const tone = outcome === 'royal-sweep' ? 'glorious' : points > 0 ? 'good' : 'bad';
  return <Verdict {...word} stamp={outcomeName(t, outcome, drawing)} tone={tone} />;
}

/** How the one round of a daily challenge ended. */
export function OnlyRound({ game }: { game: Game }): ReactNode {
  const { rounds, language } = (game as Match).view;
  const [round] = rounds;
  if (!round) return null;
  return (
    <>
      <Outcome {...round} language={language} settings={game.settings} />
      <Guesses round={round} language={language} />
    </>
  );
}
