import type { TiebreakView } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { ReactNode } from 'react';
import type { Seating } from '../../../play/seats';
import { Reveal } from '../../../showdown/reveal';
import { GhostLesson } from './ghost-tiebreak';

/** How a tiebreak was settled. */
export function TiebreakEnd({
  game,
  tiebreak,
}: {
  game: Seating;
  tiebreak: TiebreakView;
}): ReactNode {
  if (tiebreak.kind === 'ghost') {
    const { rounds, language } = tiebreak.view;
    return rounds[0] && <GhostLesson game={game} round={rounds[0]} language={language} />;
  }
  const choices = tiebreak.view.shown.at(-1);
  return choices && <Reveal game={game} choices={choices} />;
}
