import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { DailyResult } from '../../features/daily/daily-result';
import { Outcome } from '../../features/reverse-hangman/board/outcome';

/** A finished try at the challenge of that date. */
export default function DailyEnding({ game, date }: { game: Game; date: string }): ReactNode {
  const { rounds, language } = (game as GameOf<'reverse-hangman'>).view;
  const [round] = rounds;
  return (
    <DailyResult game={game} date={date} outcome={round?.outcome ?? null}>
      {round && <Outcome {...round} language={language} />}
    </DailyResult>
  );
}
