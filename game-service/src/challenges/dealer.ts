// Prepares the words and boards that many are to play, for a challenge and for the daily one.
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ChallengeKind, GivenWord, Score } from '@reverse-hangman/shared/contracts/challenge';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { drawingIn } from '@reverse-hangman/shared/games/drawing';
import { parseKnown } from '@reverse-hangman/shared/parse';
import { orThrow } from '@reverse-hangman/shared/result';
import { dictionaryIn, withoutSecrets } from '../engine/settings';
import type { Context, Dealing, Words } from '../games/game';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { WordService } from '../neighbours/word-service';
import { lookupsFor, type LookupParts } from '../thinking/lookups';

/** A game's state just before its first guess. It needs no word list any more, and holds the secret. */
export type Deal = unknown;

/** Deals one kind of game with one set of settings. A refusal is thrown. */
export interface Hand {
  /** Those that every board has. They name no own list, and no board. */
  settings: JsonObject;
  /** The one that the words come from. Null in a game without words. */
  dictionary: Dictionary | null;
  give(word: GivenWord): Promise<Deal>;
  /** A word that is none of `taken` if it can be helped, or a board. */
  draw(taken?: readonly string[]): Promise<Deal>;
}

export interface Dealer {
  /** The work is done on `caller`'s share. With a `seed`, `draw` gives the same every time. */
  handFor(kind: ChallengeKind, asked: JsonObject, caller: Caller, seed?: number): Promise<Hand>;
  /** How the computer does on a word. Null in a game without words. */
  rehearse(
    kind: ChallengeKind,
    settings: JsonObject,
    deal: Deal,
    id: string,
  ): Promise<Score | null>;
}

interface Caller {
  player: string;
  address?: string;
}

export interface DealerParts {
  words: WordService;
  lookups: LookupParts;
  random: Random;
  now: () => number;
}

export function dealingOf(kind: ChallengeKind): Dealing {
  const { dealing } = games[kind];
  if (!dealing) throw new Error(`${kind} has the trait of a challenge, but cannot be dealt.`);
  return dealing;
}

/** By seat of a board: whether it is the computer's. It is the wordmaster, where a game needs one. */
export const computersOn = (kind: ChallengeKind): boolean[] =>
  games[kind].seats.least === 1 ? [false] : [true, false];

export function createDealer({ words: service, lookups, random, now }: DealerParts): Dealer {
  const context = (): Context => ({ random, now: now(), playerId: null, team: [] });
  const moverIn = (kind: ChallengeKind, state: Deal): Seat | undefined =>
    games[kind].rules.toMove(state)[0];

  async function play(
    kind: ChallengeKind,
    state: Deal,
    move: JsonObject,
    words: Words,
  ): Promise<Deal> {
    const game = games[kind];
    const action = orThrow(await game.toAction(move, state, words));
    return orThrow(game.rules.play(state, moverIn(kind, state) ?? 0, action, context()));
  }

  async function computerMove(
    kind: ChallengeKind,
    settings: JsonObject,
    state: Deal,
    caller: string,
    chance: { seed: number | null; recentWords: readonly string[] },
  ): Promise<JsonObject> {
    const category = typeof settings.category === 'string' ? settings.category : undefined;
    const lexicon = await lookups.library.lexicon(caller, String(settings.dictionary), category);
    const view = games[kind].rules.view(state, moverIn(kind, state) ?? 0);
    const question = { about: 'move', kind, view, lexicon, level: 'medium', ...chance } as const;
    return lookups.think({ caller, lane: 'quick', question });
  }

  return {
    async handFor(kind, asked, caller, seed) {
      const game = games[kind];
      const dealing = dealingOf(kind);
      const words = { ...service.askedBy(caller), ...lookupsFor(caller.player, lookups) };
      // What is imposed may be more than a player can ask for, such as a single round.
      const free = Object.entries(asked).filter(([name]) => !(name in (dealing.settings ?? {})));
      const settings = {
        ...parseKnown(game.contract.settings, Object.fromEntries(free), 'settings'),
        ...dealing.settings,
      };
      const company = { online: false, computers: computersOn(kind), dealt: { seed } };
      const start = async (): Promise<Deal> =>
        game.rules.start(orThrow(await game.toSetup(settings, words, company)), context());

      const id = dictionaryIn(settings);
      const blank = id === null ? null : await start();
      const dictionary = id === null ? null : await words.dictionary(id);
      const ownList = dictionary?.origin === 'bundled' ? null : dictionary;

      async function give({ word, clue }: GivenWord): Promise<Deal> {
        const dealt = await play(kind, blank, { type: 'word', word }, words);
        const clued = clue ? dealing.withClue?.(dealt, clue) : dealt;
        return ownList ? dealing.withoutList?.(clued) : clued;
      }

      return {
        settings: {
          ...withoutSecrets(kind, settings),
          ...(ownList && { dictionary: ownList.language, drawing: drawingIn(settings) }),
        },
        dictionary,
        give,
        async draw(recentWords = []) {
          if (id === null) return start();
          const chance = { seed: seed ?? null, recentWords };
          const { word } = await computerMove(kind, settings, blank, caller.player, chance);
          return give({ word: String(word) });
        },
      };
    },

    async rehearse(kind, settings, deal, caller) {
      if (dictionaryIn(settings) === null) return null;
      const words = { ...service.listOnly, ...lookupsFor(caller, lookups) };
      const chance = { seed: null, recentWords: [] };
      let state = deal;
      while (moverIn(kind, state) !== undefined)
        state = await play(
          kind,
          state,
          await computerMove(kind, settings, state, caller, chance),
          words,
        );
      const { outcome, points } = dealingOf(kind).tryOf(state);
      return { outcome, points };
    },
  };
}
