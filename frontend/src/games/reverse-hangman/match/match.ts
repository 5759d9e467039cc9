import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type {
  FinishedRoundView,
  ViewWithWord,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Table } from '../../../play/use-table';

export type Match = GameOf<'reverse-hangman'>;
export type MatchTable = Table<'reverse-hangman'>;

/** What is on the screen. It differs from the view's phase while a round's end is held. */
export type Scene =
  | { name: 'choosing' }
  | { name: 'in-play'; view: ViewWithWord }
  | { name: 'round-end'; round: FinishedRoundView }
  | { name: 'match-end' };

const hasWord = (view: Match['view']): view is ViewWithWord => view.commitment !== null;

/** `roundsSeen` counts the finished rounds that the player has gone on from. */
export function sceneOf({ view, status, opponent }: Match, roundsSeen: number): Scene {
  const round = view.rounds.at(-1);
  const unseen = view.rounds.length > roundsSeen;
  // Online, nobody waits for a reader: the next word is in play as soon as it is chosen.
  const overtaken = opponent === 'online' && hasWord(view);
  if (unseen && round?.outcome && !overtaken) return { name: 'round-end', round };
  if (status === 'over') return { name: 'match-end' };
  return hasWord(view) ? { name: 'in-play', view } : { name: 'choosing' };
}
