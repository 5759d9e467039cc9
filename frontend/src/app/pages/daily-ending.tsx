import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import { lazy, type ReactNode } from 'react';
import { PlainResult } from '../../features/daily/plain-result';
import { WordResult } from '../../features/daily/word-result';
import { Outcome } from '../../games/reverse-hangman/board/outcome';
import { Guesses } from '../../games/reverse-hangman/match/guesses';

const BoardResult = lazy(() => import('../../features/daily/board-result'));

/** A finished try at the challenge of that date. */
export default function DailyEnding({ game, date }: { game: Game; date: string }): ReactNode {
  if (game.kind === 'hashi') return <BoardResult game={game as GameOf<'hashi'>} date={date} />;
  if (game.kind !== 'reverse-hangman') return <PlainResult game={game} date={date} />;
  const { rounds, language } = (game as GameOf<'reverse-hangman'>).view;
  const [round] = rounds;
  return (
    <WordResult game={game} date={date} outcome={round?.outcome ?? null}>
      {round && <Outcome {...round} language={language} />}
      {round && <Guesses round={round} language={language} />}
    </WordResult>
  );
}
