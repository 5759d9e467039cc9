import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import { limits } from '@reverse-hangman/shared/limits';
import { parse } from '@reverse-hangman/shared/node/input';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Words } from '../games/game';
import { pick, type Random } from '../games/random';
import { games } from '../games/registry';
import { hasCode } from '../has-code';
import type { StoredGame } from '../store/store';
import { isInPeriod, playersToMove } from './clock';

export interface Turn {
  seat: Seat;
  /** Null for the computer, and for the clock. */
  playerId: string | null;
  move: JsonObject;
  key: string | null;
  /** Where a player's move came from. It is never stored. */
  address?: string;
}

/** A turn as it goes on record, and what it does to the game. */
export interface Ruling extends Pick<StoredGame, 'state' | 'missed' | 'forfeited'> {
  turn: Turn;
  /** Null starts the clock afresh, though the turn is the same. */
  clock?: null;
}

/** Gives the move that the server makes in a seat's place. */
export type StandIn = (seat: Seat) => Promise<JsonObject>;

/** What a ruling may draw on. */
export interface Court {
  words: Words;
  random: Random;
  now: number;
}

const missesThatForfeit = 2;

/** Checks a move, as it was sent, against the game's contract and rules. A refusal is thrown. */
export async function judgeMove(
  game: StoredGame,
  turn: Turn,
  { words, random, now }: Court,
): Promise<Ruling> {
  const definition = games[game.kind];
  const { rules, contract } = definition;
  const ruling = (move: JsonObject, state: unknown): Ruling => ({
    turn: { seat: turn.seat, playerId: turn.playerId, move, key: turn.key },
    state,
    missed: game.missed[turn.seat] ? game.missed.with(turn.seat, 0) : game.missed,
    forfeited: false,
  });

  if (turn.move.type === 'resign')
    return ruling({ type: 'resign' }, rules.resign(game.state, turn.seat));
  const maxMoves = definition.maxMoves?.(game.state) ?? limits.movesPerGame;
  if (game.version >= maxMoves) {
    throw new ProblemError(
      'too-large',
      `A game has at most ${maxMoves} moves. This one can only be resigned.`,
    );
  }
  const move = parse(contract.move, turn.move);
  const action = orThrow(await definition.toAction(move, game.state, words));
  const team = game.seats[turn.seat]?.players.map(({ id }) => id) ?? [];
  const context = { random, now, playerId: turn.playerId, team };
  return ruling(
    definition.recorded?.(move) ?? move,
    orThrow(rules.play(game.state, turn.seat, action, context)),
  );
}

/** With no word list to choose from, the server will never be able to move. */
function unlessWordless(error: unknown): null {
  if (hasCode(error, 'not-found')) return null;
  throw error;
}

/** Throws, and so counts against nobody, if an outage keeps the server from standing in. */
export async function judgeTimeout(
  game: StoredGame,
  standIn: StandIn,
  court: Court,
): Promise<Ruling> {
  const { rules } = games[game.kind];
  const { random, now } = court;
  const late = isInPeriod(game) ? [] : playersToMove(game);
  const seat = pick(late.length > 0 ? late : rules.toMove(game.state), random);
  const turn = { seat, playerId: null, move: { type: 'timeout' }, key: null };

  const ruled = rules.onTimeout(game.state, { random, now, playerId: null, team: [] });
  const moveInstead = async (): Promise<unknown> =>
    (await judgeMove(game, { ...turn, move: await standIn(seat) }, court)).state;
  const state = ruled ?? (await moveInstead().catch(unlessWordless));

  const missed = game.missed.map((count, index) => (late.includes(index) ? count + 1 : count));
  const forfeiting = late.filter((index) => missed[index] === missesThatForfeit);
  if (forfeiting.length === 0) {
    return {
      turn,
      missed,
      forfeited: false,
      ...(state === null ? { state: game.state, clock: null } : { state }),
    };
  }

  const loser = pick(forfeiting, random);
  const before = ruled ?? game.state;
  return {
    turn: { ...turn, seat: loser },
    state: rules.forfeit?.(before, loser) ?? rules.resign(before, loser),
    missed,
    forfeited: true,
  };
}
