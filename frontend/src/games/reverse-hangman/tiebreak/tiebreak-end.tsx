import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { lazy, type ReactNode } from 'react';
import type { Seating } from '../../../play/seats';
import { Reveal } from '../../showdown/board/reveal';

const GhostLesson = lazy(async () => ({
  default: (await import('../../ghost/board/lesson')).BriefLesson,
}));
const RaceEnd = lazy(() => import('../race/race-end'));

/** How a round's tiebreak was settled, if it had one. */
export default function TiebreakEnd({
  game,
  round,
}: {
  game: Seating;
  round: FinishedRoundView;
}): ReactNode {
  const { tiebreak } = round;
  if (!tiebreak) return null;
  if (tiebreak.kind === 'hashi') return <RaceEnd game={game} round={round} race={tiebreak.view} />;
  if (tiebreak.kind === 'ghost') {
    const { rounds, language } = tiebreak.view;
    return rounds[0] && <GhostLesson game={game} round={rounds[0]} language={language} />;
  }
  const choices = tiebreak.view.shown.at(-1);
  return choices && <Reveal game={game} choices={choices} />;
}
