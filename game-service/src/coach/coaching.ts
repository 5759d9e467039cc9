import { openAccess, type Access } from '@reverse-hangman/shared/access';
import type { Analysis, Hint, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { requireAdmitted } from '@reverse-hangman/shared/node/door';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { LRUCache } from 'lru-cache';
import type { Engine } from '../engine/engine';
import { dictionaryIn, usesUpload } from '../engine/settings';
import { games } from '../games/registry';
import { hasCode } from '../has-code';
import type { WordService } from '../neighbours/word-service';
import type { Library } from '../thinking/library';
import type { Position, Think } from '../thinking/task';
import { withSpellings } from './spelling';

/** The coach works from views alone, so a hint cannot give the secret away. */
export interface Coaching {
  hint(gameId: string, player: Player): Promise<Hint>;
  /** A caller who is no player takes the turns of their address. */
  analysis(gameId: string, caller: Player | null, address: string): Promise<Analysis>;
}

export interface CoachingParts {
  engine: Engine;
  finishedGame: (id: string, caller?: string) => Promise<Seen>;
  words: WordService;
  library: Library;
  think: Think;
  site?: Access;
}

type Seen = Pick<Game, 'id' | 'kind' | 'settings' | 'seats' | 'view' | 'result'> & {
  challenge?: { code: string; sealed?: boolean } | null;
};

const noCoach = ({ kind }: Seen): ProblemError =>
  new ProblemError('not-found', `The coach has nothing to say about ${kind}.`);

function requireHintAllowed({ daily, challenge, seats, yourSeats, toMove }: Game): void {
  const [seat] = yourSeats;
  if (seat === undefined) throw new ProblemError('forbidden', 'You have no seat in this game.');
  if (daily) throw new ProblemError('forbidden', 'The daily challenge is played without hints.');
  if (challenge) throw new ProblemError('forbidden', 'A challenge is played without hints.');
  if (seats.some((team, other) => other !== seat && !team.computer)) {
    throw new ProblemError('forbidden', 'Hints are for games against the computer.');
  }
  if (toMove.length === 0) throw new ProblemError('wrong-phase', 'The game is over.');
  if (!toMove.includes(seat)) throw new ProblemError('not-your-turn', 'It is not your turn.');
}

const hasSeat = ({ seats }: Seen, playerId: string | undefined): boolean =>
  seats.some(({ players }) => players.some(({ id }) => id === playerId));

/** A review names other words of the list, and an uploaded one is for its players alone. */
function requireReviewAllowed(game: Seen, caller: Player | null): void {
  const { settings } = game;
  const isPrivate = usesUpload(settings) || dictionaryIn(settings) === hiddenListId;
  if (!isPrivate || hasSeat(game, caller?.id)) return;
  throw new ProblemError(
    'forbidden',
    'A game on an uploaded list is reviewed for its players alone.',
  );
}

export function createCoaching({
  engine,
  finishedGame,
  words,
  library,
  think,
  site = openAccess,
}: CoachingParts): Coaching {
  async function positionIn({ kind, view, settings }: Seen, caller: string): Promise<Position> {
    const dictionary = dictionaryIn(settings);
    const lexicon = dictionary === null ? null : await library.lexicon(caller, dictionary);
    return { kind, view, lexicon };
  }

  /** Each round takes a turn of its own, so that a long match holds up no short one. */
  async function review(game: Seen, caller: string): Promise<Analysis> {
    const { coach } = games[game.kind];
    if (!coach) throw noCoach(game);
    const position = await positionIn(game, caller);
    const dictionary = dictionaryIn(game.settings);
    const people = game.seats.flatMap((team, seat) => (team.computer ? [] : [seat]));
    const rounds: RoundReview[] = [];
    for (let index = 0; index < coach.countRounds(game.view); index++) {
      const question = { ...position, about: 'round' as const, index };
      const round = await think({ caller, lane: 'review', question });
      if (!round) break;
      rounds.push(dictionary ? await withSpellings(round, dictionary, words.listOnly) : round);
    }
    return { gameId: game.id, ...coach.sumUp(rounds, people) };
  }

  const reviews = new LRUCache<string, Analysis, { game: Seen; caller: string }>({
    max: 100,
    ignoreFetchAbort: true,
    fetchMethod: (_id, _stale, { context }) => review(context.game, context.caller),
  });

  return {
    async hint(gameId, player) {
      const game = await engine.get(gameId, player);
      requireHintAllowed(game);
      if (!games[game.kind].coach) throw noCoach(game);
      const question = { ...(await positionIn(game, player.id)), about: 'hint' as const };
      const hint = await think({ caller: player.id, lane: 'quick', question });
      if (hint) return hint;
      throw new ProblemError('wrong-phase', 'A hint is for a guess, or for banking or continuing.');
    },

    async analysis(gameId, caller, address) {
      const game: Seen = await engine.get(gameId, caller).catch((error: unknown) => {
        if (hasCode(error, 'not-found')) return finishedGame(gameId, caller?.id);
        if (!hasCode(error, 'forbidden')) throw error;
        // A live board does not know the account that has taken its maker over. History does.
        return finishedGame(gameId, caller?.id).catch(() => Promise.reject(error as Error));
      });
      requireAdmitted(
        site,
        'readers',
        caller,
        (id) => hasSeat(game, id) || Boolean(game.challenge),
      );
      if (!game.result || game.challenge?.sealed)
        throw new ProblemError('wrong-phase', 'The coach reviews a game once it is over.');
      requireReviewAllowed(game, caller);
      return reviews.forceFetch(game.id, { context: { game, caller: caller?.id ?? address } });
    },
  };
}
