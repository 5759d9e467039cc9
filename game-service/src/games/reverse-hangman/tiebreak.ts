// A tiebreak is another game, run inside a round through the interface that all games have.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type {
  TiebreakMove,
  TiebreakView,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { TiebreakKind } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Context, ComputerContext, TurnTime, Viewer, Words } from '../game';
import type { Race } from '../hashi/race';
import { pick, type Random } from '../random';
import { minigames, type Setup } from './minigames';

export interface Tiebreak {
  kind: TiebreakKind;
  state: unknown;
  /** By seat: the player who plays it for the team. */
  champions: (string | null)[];
}

export function startTiebreak(match: Setup, guesser: Seat, context: Context): Tiebreak {
  const kind = pick(match.tiebreaks, context.random);
  const minigame = minigames[kind];
  return {
    kind,
    state: minigame.game.rules.start(minigame.setupFor(guesser, match, context.random), context),
    champions: [null, null],
  };
}

/** Another minigame's move is left as it is, for `playTiebreak` to refuse. */
export async function toTiebreakAction(
  { kind, state }: Tiebreak,
  move: TiebreakMove,
  words: Words,
): Promise<Result<TiebreakMove>> {
  const { game } = minigames[kind];
  const fits = game.contract.move.safeParse(move).success;
  return fits ? ((await game.toAction(move, state, words)) as Result<TiebreakMove>) : ok(move);
}

export function pickChampion(
  tiebreak: Tiebreak,
  seat: Seat,
  playerId: string,
  { team }: Context,
): Result<Tiebreak> {
  if (!team.includes(playerId))
    return refuse('invalid-request', 'playerId: that is none of your team.');
  if (tiebreak.champions[seat] !== null)
    return refuse('wrong-phase', 'Your team has its champion already.');
  return ok({ ...tiebreak, champions: tiebreak.champions.with(seat, playerId) });
}

/** In a team that has picked nobody, the first to play becomes its champion. */
export function playTiebreak(
  { kind, state, champions }: Tiebreak,
  seat: Seat,
  move: TiebreakMove,
  context: Context,
): Result<Tiebreak> {
  const { contract, rules } = minigames[kind].game;
  const champion = champions[seat] ?? context.playerId;
  if (champion !== context.playerId)
    return refuse('not-your-turn', "Your team's champion plays this tiebreak.");
  if (!contract.move.safeParse(move).success) {
    return refuse('wrong-phase', `This tiebreak is ${kind}, which has no "${move.type}" move.`);
  }
  const played = rules.play(state, seat, move, context);
  return played.ok
    ? ok({ kind, state: played.value, champions: champions.with(seat, champion) })
    : played;
}

export const turnInTiebreak = ({ kind, state }: Tiebreak): TurnTime =>
  minigames[kind].game.rules.turn(state);

export function pauseInTiebreak(
  { kind, state }: Tiebreak,
  level: Level,
  random: Random,
): number | null {
  const { game } = minigames[kind];
  return game.pauseMs ? game.pauseMs(state, level, random) : 0;
}

export const timeOutTiebreak = (tiebreak: Tiebreak, context: Context): Tiebreak => ({
  ...tiebreak,
  state: minigames[tiebreak.kind].game.rules.onTimeout(tiebreak.state, context) ?? tiebreak.state,
});

export const toMoveInTiebreak = ({ kind, state }: Tiebreak): readonly Seat[] =>
  minigames[kind].game.rules.toMove(state);

/** With the two that are the clock's. */
export const movesRacedIn = ({ kind, state }: Tiebreak): number =>
  kind === 'hashi' ? (state as Race).racers.reduce((sum, { moves }) => sum + moves, 2) : 0;

/** Undefined while it goes on. */
export const tiebreakWinner = ({ kind, state }: Tiebreak): Seat | undefined =>
  minigames[kind].game.rules.result(state)?.winners[0];

export const viewTiebreak = ({ kind, state, champions }: Tiebreak, viewer: Viewer): TiebreakView =>
  ({ kind, champions, view: minigames[kind].game.rules.view(state, viewer) }) as TiebreakView;

export const computerTiebreakMove = (
  { kind, view }: TiebreakView,
  computer: ComputerContext,
): TiebreakMove => minigames[kind].game.computerMove(view, computer) as TiebreakMove;
