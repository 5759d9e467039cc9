// What a move, a time-out or a suggestion makes of a game. Nothing here stores, and a refusal is thrown.
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Suggestion } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import { parse } from '@reverse-hangman/shared/parse';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Words } from '../games/game';
import { pick, type Random } from '../games/random';
import { games } from '../games/registry';
import { hasCode } from '../has-code';
import type { StoredGame } from '../store/store';
import { changesBetween } from './changes';
import { setTimes } from './clock';
import { isInPeriod, playersToMove, turnOf } from './status';

export interface Move {
  seat: Seat;
  /** Null for the computer, and for the clock. */
  playerId: string | null;
  move: JsonObject;
}

/** A game's next revision, and the move that led to it as the replay keeps it. */
export interface Applied {
  game: StoredGame;
  move: StoredMove;
}

export interface Environment {
  words: Words;
  random: Random;
  now: () => number;
}

const missesThatForfeit = 2;

/** Checks a move, as it was sent, against the game's contract and rules. */
async function play(
  game: StoredGame,
  { seat, playerId, move }: Move,
  { words, random, now }: Environment,
): Promise<{ state: unknown; recorded: JsonObject }> {
  const definition = games[game.kind];
  const { rules, contract } = definition;
  if (move.type === 'resign')
    return { state: rules.resign(game.state, seat), recorded: { type: 'resign' } };

  const maxMoves = definition.maxMoves?.(game.state) ?? limits.movesPerGame;
  if (game.version >= maxMoves) {
    throw new ProblemError(
      'too-large',
      `A game has at most ${maxMoves} moves. This one can only be resigned.`,
    );
  }
  const team = game.seats[seat]?.players.map(({ id }) => id) ?? [];
  const context = { random, now: now(), playerId, team };
  const parsed = parse(contract.move, move);
  const action = orThrow(await definition.toAction(parsed, game.state, words));
  return {
    state: orThrow(rules.play(game.state, seat, action, context)),
    recorded: definition.recorded?.(parsed) ?? parsed,
  };
}

/** Brings all that the engine keeps beside the state into line with a changed one. */
async function advance(
  before: StoredGame,
  changed: Partial<StoredGame>,
  { seat, playerId, move }: Move,
  { words, random, now }: Environment,
): Promise<Applied> {
  const definition = games[before.kind];
  const { rules } = definition;
  const game = { ...before, forfeited: false, ...changed };
  game.version++;
  game.revision++;

  game.state = (await definition.explain?.(before.state, game.state, words)) ?? game.state;
  if (definition.close && rules.result(game.state))
    game.state = await definition.close(game.state, words);

  // Neither resigning nor what the clock does in a seat's place counts as having moved.
  if (game.unmoved?.length && playerId !== null) {
    if (move.type === 'resign') game.resigner = seat;
    else game.unmoved = game.unmoved.filter((other) => other !== seat);
  }
  game.suggestions = game.suggestions.map((marks, team) =>
    marks.filter(({ letter }) => rules.suggestion?.(game.state, team, letter)),
  );
  // The other computers' timers run on for as long as the turn is the same.
  game.computerAt = game.computerAt.map((time, other) =>
    time !== null && other !== seat && turnOf(before)?.name === turnOf(game)?.name ? time : null,
  );
  setTimes(before, game, now(), random);

  const at = new Date(game.updatedAt).toISOString();
  return { game, move: { seat, playerId, move, at, ...changesBetween(before, game) } };
}

export async function applyMove(
  game: StoredGame,
  sent: Move,
  environment: Environment,
): Promise<Applied> {
  const { seat, playerId } = sent;
  const { state, recorded } = await play(game, sent, environment);
  const changed = {
    state,
    missed: game.missed.map((count, index) => (index === seat ? 0 : count)),
  };
  return advance(game, changed, { seat, playerId, move: recorded }, environment);
}

/**
 * Where the rules leave it to the server, `standIn` gives the move to make in a late seat's place.
 * If an outage keeps it from that, this throws, and so counts against nobody.
 */
export async function applyTimeout(
  game: StoredGame,
  standIn: (seat: Seat) => Promise<JsonObject>,
  environment: Environment,
): Promise<Applied> {
  const { rules } = games[game.kind];
  const { random, now } = environment;
  const late = isInPeriod(game) ? [] : playersToMove(game);
  const seat = pick(late.length > 0 ? late : rules.toMove(game.state), random);
  const timeout = { seat, playerId: null, move: { type: 'timeout' } };

  async function moveInstead(): Promise<unknown> {
    try {
      return (await play(game, { ...timeout, move: await standIn(seat) }, environment)).state;
    } catch (error) {
      // With no word list to choose from, the server will never be able to move.
      if (hasCode(error, 'not-found')) return null;
      throw error;
    }
  }
  const byRules = rules.onTimeout(game.state, { random, now: now(), playerId: null, team: [] });
  const state = byRules ?? (await moveInstead());

  const missed = game.missed.map((count, index) => (late.includes(index) ? count + 1 : count));
  const forfeiting = late.filter((index) => missed[index] === missesThatForfeit);
  if (forfeiting.length === 0) {
    // If nothing could be moved, the same turn gets a fresh clock.
    const changed = state === null ? { missed, clock: null } : { missed, state };
    return advance(game, changed, timeout, environment);
  }

  const loser = pick(forfeiting, random);
  const last = byRules ?? game.state;
  const ended = rules.forfeit?.(last, loser) ?? rules.resign(last, loser);
  const changed = { missed, state: ended, forfeited: true };
  return advance(game, changed, { ...timeout, seat: loser }, environment);
}

/**
 * A slow game is lost by the seat that is late. If both are, it ends as it stands: the side that is
 * behind loses, and a level score is a draw.
 */
export function applySlowTimeout(game: StoredGame, environment: Environment): Promise<Applied> {
  const definition = games[game.kind];
  const { rules } = definition;
  const { random, now } = environment;
  const late = playersToMove(game);
  const { score } = definition.facts(game.state, game.seats);
  const pointsOf = (seat: Seat): number => score?.[seat] ?? 0;
  const [seat = 0, another] = late.toSorted((one, other) => pointsOf(one) - pointsOf(other));

  const context = { random, now: now(), playerId: null, team: [] };
  const forfeited = rules.forfeit?.(rules.onTimeout(game.state, context) ?? game.state, seat);
  const changed = {
    state: forfeited ?? rules.resign(game.state, seat),
    missed: game.missed.map((count, index) => (late.includes(index) ? count + 1 : count)),
    forfeited: true,
    abandoned: another !== undefined && pointsOf(another) === pointsOf(seat),
  };
  return advance(game, changed, { seat, playerId: null, move: { type: 'timeout' } }, environment);
}

/** Ends a game that one person plays alone: as time running out does, or else as their resigning. */
export function applyEnd(game: StoredGame, environment: Environment): Promise<Applied> {
  const { rules } = games[game.kind];
  const { random, now } = environment;
  const seat = game.seats.findIndex(({ computer }) => computer === null);
  const late = rules.onTimeout(game.state, { random, now: now(), playerId: null, team: [] });
  const state = late !== null && rules.result(late) ? late : rules.resign(game.state, seat);
  return advance(game, { state }, { seat, playerId: null, move: { type: 'timeout' } }, environment);
}

/**
 * The game's suggestions once a player's own are these letters. One that cannot be played is left
 * out, since a teammate may have guessed it a moment ago.
 */
export function withSuggestions(
  game: StoredGame,
  seat: Seat,
  playerId: string,
  letters: string[],
): Suggestion[][] {
  const { rules } = games[game.kind];
  const playable = new Set(
    letters.flatMap((typed) => rules.suggestion?.(game.state, seat, typed) ?? []),
  );
  const others = (game.suggestions[seat] ?? []).filter((mark) => mark.playerId !== playerId);
  return game.suggestions.with(seat, [
    ...others,
    ...Array.from(playable, (letter) => ({ playerId, letter })),
  ]);
}
