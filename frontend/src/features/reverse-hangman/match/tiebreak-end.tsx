import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { lazy, Suspense, type ReactNode } from 'react';
import type { Seating } from '../../../play/seats';
import { Reveal } from '../../../showdown/reveal';
import { GhostLesson } from './ghost-tiebreak';

const RaceEnd = lazy(() => import('../race/race-end'));

/** How a round's tiebreak was settled, if it had one. */
export function TiebreakEnd({
  game,
  round,
}: {
  game: Seating;
  round: FinishedRoundView;
}): ReactNode {
  const { tiebreak } = round;
  if (!tiebreak) return null;
  if (tiebreak.kind === 'hashi') {
    return (
      <Suspense>
        <RaceEnd game={game} round={round} race={tiebreak.view} />
      </Suspense>
    );
  }
  if (tiebreak.kind === 'ghost') {
    const { rounds, language } = tiebreak.view;
    return rounds[0] && <GhostLesson game={game} round={rounds[0]} language={language} />;
  }
  const choices = tiebreak.view.shown.at(-1);
  return choices && <Reveal game={game} choices={choices} />;
}
