// A tiebreak is another game, run inside a round through the same interface as any game.
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type {
  TiebreakMove,
  TiebreakView,
} from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import { tiebreakKinds, type TiebreakKind } from '@reverse-hangman/shared/games/reverse-hangman';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Context, GameDefinition, Mind, Viewer } from '../game';
import { oddsAndEvens } from '../odds-and-evens/game';
import { pick } from '../random';
import { rockPaperScissors } from '../rock-paper-scissors/game';

export interface Tiebreak {
  kind: TiebreakKind;
  state: unknown;
}

interface Minigame {
  game: GameDefinition;
  setupFor(guesser: Seat): JsonObject;
}

const minigames: Record<TiebreakKind, Minigame> = {
  'rock-paper-scissors': { game: rockPaperScissors, setupFor: () => ({}) },
  'odds-and-evens': { game: oddsAndEvens, setupFor: (guesser) => ({ odds: guesser }) },
};

export function startTiebreak(
  tiebreaker: TiebreakKind | 'random',
  guesser: Seat,
  context: Context,
): Tiebreak {
  const kind = tiebreaker === 'random' ? pick(tiebreakKinds, context.random) : tiebreaker;
  const minigame = minigames[kind];
  return { kind, state: minigame.game.rules.start(minigame.setupFor(guesser), context) };
}

export function playTiebreak(
  { kind, state }: Tiebreak,
  seat: Seat,
  move: TiebreakMove,
  context: Context,
): Result<Tiebreak> {
  const { contract, rules } = minigames[kind].game;
  if (!contract.move.safeParse(move).success) {
    return refuse('wrong-phase', `This tiebreak is ${kind}, which has no "${move.type}" move.`);
  }
  const played = rules.play(state, seat, move, context);
  return played.ok ? ok({ kind, state: played.value }) : played;
}

export const toMoveInTiebreak = ({ kind, state }: Tiebreak): readonly Seat[] =>
  minigames[kind].game.rules.toMove(state);

/** Undefined while it goes on. */
export const tiebreakWinner = ({ kind, state }: Tiebreak): Seat | undefined =>
  minigames[kind].game.rules.result(state)?.winners[0];

export const viewTiebreak = ({ kind, state }: Tiebreak, viewer: Viewer): TiebreakView =>
  ({ kind, view: minigames[kind].game.rules.view(state, viewer) }) as TiebreakView;

export const computerTiebreakMove = ({ kind, view }: TiebreakView, mind: Mind): TiebreakMove =>
  minigames[kind].game.computerMove(view, mind) as TiebreakMove;
