// Gives out boards, and writes down how they ended. A guess touches none of this.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { withoutClues } from '@reverse-hangman/shared/contracts/wording';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Engine } from '../engine/engine';
import type { GameStore, StoredGame } from '../store/store';
import { createBoard } from './boards';
import type { StoredChallenge } from './challenge';
import { dealingOf } from './dealer';
import {
  boardIdOf,
  numberInPlay,
  passedOver,
  withScore,
  type Entrant,
  type StoredScore,
} from './entrant';
import type { ChallengeKeeper } from './keeper';
import { boardTermsOf, isOpen, isParty, openNumberFor } from './pace';
import type { Tables } from './tables';

interface Board {
  gameId: string;
  isNew: boolean;
}

export interface Play {
  /** The player's board of their current word. It enters them, if need be. A refusal is thrown. */
  take(challenge: StoredChallenge, player: Player, entrant: Entrant | null): Promise<Board>;
  /** It asks nothing about whether they may have one. */
  boardFor(challenge: StoredChallenge, entrant: Entrant, number: number): Promise<Board>;
  /** Writes the score of a board that is over, once. Null if it is not, or its entrant has gone. */
  score(game: StoredGame): Promise<Entrant | null>;
  /** The entrant with the score of their last board, if that is over by now, and past blocked words. */
  settled(challenge: StoredChallenge, entrant: Entrant): Promise<Entrant>;
  /** Takes the clues out of all their boards. */
  dropClues(entrant: Entrant): Promise<void>;
  /** Ends and scores their board of this word, if they have one. It is safe to repeat. */
  end(entrant: Entrant, number: number, staysSealed?: boolean): Promise<void>;
}

interface PlayParts {
  keeper: ChallengeKeeper;
  tables: Tables;
  engine: Engine;
  store: GameStore;
  now: () => number;
}

/** For a board that was begun, and then left until it expired. */
const givenUp: StoredScore = { outcome: 'resigned', points: 0, guesses: '' };

function scoreOf({ kind, state }: StoredGame): StoredScore | null {
  const { guesses, progress, ...score } = dealingOf(kind as StoredChallenge['kind']).tryOf(state);
  const lines = guesses.map((guess) => guess.replaceAll('\n', ' '));
  return score.outcome === null ? null : { ...score, guesses: lines.join('\n') };
}

/** Why somebody can have no board now. One without a token is taken for a guest. */
export function obstacleTo(
  challenge: StoredChallenge,
  player: Player | null,
  entrant: Entrant | null,
  now: number,
): ConstructorParameters<typeof ProblemError> | null {
  if (entrant?.standing === 'removed')
    return ['forbidden', 'You have been removed from this challenge.'];
  if (!isOpen(challenge, now)) return ['wrong-phase', 'This challenge has closed.'];
  if (isParty(challenge) && !entrant)
    return ['forbidden', 'This challenge is played in a party. Join its room first.'];
  if (
    challenge.entry === 'accounts' &&
    player?.guest !== false &&
    challenge.maker.id !== player?.id
  )
    return ['forbidden', 'This challenge is for accounts. Sign up or sign in first.'];
  if (openNumberFor(challenge, entrant) !== null) return null;
  return [
    'wrong-phase',
    isParty(challenge)
      ? 'No word is open for you just now. Wait for the next.'
      : 'You have played every word of this challenge, and each has one try.',
  ];
}

export function createPlay({ keeper, tables, engine, store, now }: PlayParts): Play {
  const write = (id: string, number: number, score: StoredScore): Promise<Entrant | null> =>
    tables.change(id, (entrant) => withScore(entrant, number, score));

  const score: Play['score'] = async (game) => {
    const made = game.challenge && scoreOf(game);
    return game.challenge && made
      ? write(game.challenge.entrantId, game.challenge.number, made)
      : null;
  };

  async function scored(entrant: Entrant): Promise<Entrant> {
    const number = numberInPlay(entrant);
    if (number === null) return entrant;
    const game = await store.load(boardIdOf(entrant, number));
    return (await (game ? score(game) : write(entrant.id, number, givenUp))) ?? entrant;
  }

  const settled: Play['settled'] = async (challenge, known) => {
    const entrant = await scored(known);
    const isBlocked = (one: Entrant): boolean =>
      numberInPlay(one) === null && challenge.words[one.scores.length]?.blocked === true;
    const past = (one: Entrant): Entrant =>
      isBlocked(one) ? past({ ...one, scores: [...one.scores, passedOver] }) : one;
    return isBlocked(entrant) ? ((await tables.change(entrant.id, past)) ?? entrant) : entrant;
  };

  async function dropClueOf(gameId: string): Promise<void> {
    const game = await store.load(gameId);
    if (!game) return;
    const { state, opening, revision } = game;
    const next = { ...game, ...withoutClues({ state, opening }), revision: revision + 1 };
    if (!(await store.save({ game: next }))) await dropClueOf(gameId);
  }

  const end: Play['end'] = async (entrant, number, staysSealed) => {
    const game = await engine.end(boardIdOf(entrant, number), staysSealed);
    if (game) await score(game);
    else if (numberInPlay(entrant) === number) await write(entrant.id, number, givenUp);
  };

  const boardFor: Play['boardFor'] = async (challenge, entrant, number) => {
    const gameId = boardIdOf(entrant, number);
    if (entrant.begun >= number) return { gameId, isNew: false };

    const { code, kind, settings, wordCount, maker, fromList } = challenge;
    const word = challenge.words[number - 1];
    if (!word) throw new Error(`A challenge has no word ${number} yet.`);
    const isNew = await createBoard(
      { engine, store },
      {
        id: gameId,
        kind,
        settings,
        player: entrant.player,
        deal: word.deal,
        origin: { type: 'challenge', id: code },
        challenge: {
          ...boardTermsOf(challenge),
          code,
          number,
          wordCount,
          fromList,
          makerId: maker.id,
          wordmasterId: word.wordmasterId,
          entrantId: entrant.id,
        },
      },
    );
    await tables.change(entrant.id, (old) =>
      old.begun < number ? { ...old, begun: number } : old,
    );
    return { gameId, isNew };
  };

  function requireNumber(
    challenge: StoredChallenge,
    player: Player,
    entrant: Entrant | null,
  ): number {
    const obstacle = obstacleTo(challenge, player, entrant, now());
    if (obstacle) throw new ProblemError(...obstacle);
    return openNumberFor(challenge, entrant) ?? 0;
  }

  return {
    async take(challenge, player, known) {
      const { code, maker } = challenge;
      requireNumber(challenge, player, known);
      const standing = maker.id === player.id ? 'maker' : 'player';
      const entrant =
        known ?? (await settled(challenge, await tables.enter(code, player, standing)));
      const number = requireNumber(challenge, player, entrant);
      const board = await boardFor(challenge, entrant, number);
      // Whoever closed it, or moved a party on, may have ended the boards just before this one came.
      if (board.isNew) {
        const latest = await keeper.load(code);
        if (latest?.status !== 'open' || openNumberFor(latest, entrant) !== number)
          await end(entrant, number);
      }
      return board;
    },
    async dropClues(entrant) {
      for (let number = 1; number <= entrant.begun; number++)
        await dropClueOf(boardIdOf(entrant, number));
    },
    boardFor,
    score,
    settled,
    end,
  };
}
