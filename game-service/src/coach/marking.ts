// Reviews the rounds that one seat has guessed, for its player's logbook.
import type { RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { dictionaryIn } from '../engine/settings';
import type { Mistake } from '../games/game';
import { games } from '../games/registry';
import type { GameStore } from '../store/store';
import type { Library } from '../thinking/library';
import type { Think } from '../thinking/task';
import type { Entry } from './logbook';

interface Finished {
  kind: GameKind;
  settings: JsonObject;
  view: JsonObject;
  daily: string | null;
  challenge?: object | null;
}

export interface MarkingParts {
  store: { games: Pick<GameStore, 'load'> };
  finishedGame: (id: string, caller?: string) => Promise<Finished>;
  library: Pick<Library, 'lexicon'>;
  think: Think;
}

export interface Marking {
  kind: GameKind;
  dictionary: string;
  /** Whether others get the same word. */
  isDealt: boolean;
  accuracy: number;
  mistakes: Mistake<JsonObject>[];
}

/** Null if the seat made no move. `caller` is whose turns in the lane it takes. */
export async function markGame(
  { store, finishedGame, library, think }: MarkingParts,
  playerId: string,
  { gameId, seat }: Entry,
  caller: string,
): Promise<Marking | 'sealed' | null> {
  const live = await store.games.load(gameId);
  if (live?.challenge?.sealed) return 'sealed';
  const { kind, settings, view, daily, challenge }: Finished = live
    ? { ...live, view: games[live.kind].rules.view(live.state, 'spectator') }
    : await finishedGame(gameId, playerId);
  const { coach } = games[kind];
  const dictionary = dictionaryIn(settings);
  if (!coach || dictionary === null) return null;

  const rounds: RoundReview[] = [];
  for (const index of coach.roundsPlayedBy(view, seat)) {
    const lexicon = await library.lexicon(caller, dictionary);
    const question = { about: 'round' as const, kind, view, lexicon, index };
    const round = await think({ caller, lane: 'review', question });
    if (round) rounds.push(round);
  }
  const accuracy = coach.sumUp(rounds, [seat]).accuracy[seat] ?? null;
  if (accuracy === null) return null;
  const mistakes = rounds.flatMap((round) => coach.mistakesIn(view, round));
  return { kind, dictionary, isDealt: Boolean(daily ?? challenge), accuracy, mistakes };
}
