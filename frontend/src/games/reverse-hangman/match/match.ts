import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type {
  FinishedRoundView,
  ViewWithWord,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { isHit } from '../../../play/board/marks';
import { isSlowPlayer } from '../../../play/seats';
import type { Pacing } from '../../../play/table';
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

/** Online, nobody waits for a reader, unless that is a player with days for a turn. */
export const hurriesOn = (game: Match): boolean =>
  game.opponent === 'online' && game.status === 'playing' && !isSlowPlayer(game);

/** Whether it is the guesses of a slow match's opponent, which the reader may well have missed. */
export const isWorthWatching = (game: Match, { guesser, guesses }: FinishedRoundView): boolean =>
  isSlowPlayer(game) && !game.yourSeats.includes(guesser) && guesses.length > 0;

/** `roundsSeen` counts the finished rounds that the player has gone on from. */
export function sceneOf(game: Match, roundsSeen: number): Scene {
  const { view, status, challenge } = game;
  const round = view.rounds.at(-1);
  // A challenge's board is this one round, and has no score to go on to.
  if (challenge && round) return { name: 'round-end', round };
  const unseen = view.rounds.length > roundsSeen;
  const overtaken = hurriesOn(game) && hasWord(view);
  if (unseen && round?.outcome && !overtaken) return { name: 'round-end', round };
  if (status === 'over') return { name: 'match-end' };
  return hasWord(view) ? { name: 'in-play', view } : { name: 'choosing' };
}

/** By seat: who plays the tiebreak that is on. A team of one has no need to pick. */
export const championsOf = ({ seats, view }: Match): (Player | undefined)[] =>
  seats.map(({ players }, seat) =>
    players.find(({ id }) => players.length === 1 || id === view.tiebreak?.champions[seat]),
  );

/** The teammate who plays the tiebreak in this player's place, if there is one. */
export function standInFor(game: Match, playerId: string | undefined): Player | undefined {
  const [seat] = game.yourSeats;
  const champion = game.view.tiebreak && seat !== undefined ? championsOf(game)[seat] : undefined;
  return champion?.id === playerId ? undefined : champion;
}

/** The match as one player has to act on it: a champion's turn is not their teammates'. */
export const asSeenBy = (game: Match, playerId: string | undefined): Match =>
  standInFor(game, playerId)
    ? { ...game, toMove: game.toMove.filter((seat) => !game.yourSeats.includes(seat)) }
    : game;

export const pacing: Pacing<'reverse-hangman'> = {
  pauseAfter({ view }) {
    if (view.phase === 'deciding') return 2400;
    if (view.tiebreak?.kind === 'ghost') return 900;
    if (view.phase !== 'guessing') return 400;
    const last = view.guessed.at(-1);
    return last === undefined || isHit(view, last) ? 1200 : 600;
  },
};
