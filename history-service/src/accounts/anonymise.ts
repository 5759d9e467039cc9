import { randomUUID } from 'node:crypto';
import { pack, unpack } from '@reverse-hangman/shared/node/packing';
import type { WholeGame } from '../games/stored-game';

/**
 * Gives a player no name, and an id that is theirs in this game alone, so that games cannot be tied
 * to the person or to each other.
 */
export function anonymise(game: WholeGame, playerId: string): WholeGame {
  const alias = randomUUID();
  const anonymous = { id: alias, name: 'Anonymous', guest: true };
  const masked = (id: string | null): string | null => (id === playerId ? alias : id);
  const replay = JSON.stringify(unpack(game.replay)).replaceAll(`"${playerId}"`, `"${alias}"`);

  return {
    ...game,
    players: game.players.filter((id) => id !== playerId),
    summary: {
      ...game.summary,
      seats: game.summary.seats.map((team) => ({
        ...team,
        players: team.players.map((one) => (one.id === playerId ? anonymous : one)),
      })),
    },
    rounds: game.rounds.map((round) => ({
      ...round,
      wordmasterId: masked(round.wordmasterId),
      guesserId: masked(round.guesserId),
      guesses: round.guesses.map((guess) => ({ ...guess, playerId: masked(guess.playerId) })),
    })),
    solves: game.solves?.map((solve) =>
      solve.playerId === playerId ? { ...solve, playerId: alias } : solve,
    ),
    replay: pack(JSON.parse(replay) as object),
  };
}
