import type { Hint, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Lane, Words } from '../games/game';

export type Question =
  /** With a `seed`, the same move every time. */
  | { about: 'move'; level: Level; seed: number | null; recentWords: readonly string[] }
  | { about: 'lexicon'; query: JsonObject }
  | { about: 'work'; task: JsonObject }
  | { about: 'hint' }
  | { about: 'round'; index: number };

export interface Answers {
  move: JsonObject;
  lexicon: JsonObject;
  work: JsonObject;
  hint: Hint | null;
  round: RoundReview | null;
}

/** All that is handed to a computer player, or the coach, for one question. */
export interface Thought<Asked extends Question = Question> {
  kind: GameKind;
  view: JsonObject;
  /** The text lies in shared memory, so handing it to a worker copies nothing. */
  lexicon: { id: string; text: Uint8Array } | null;
  /** The quick one, if none is named. */
  lane?: Lane;
  question: Asked;
}

export type Think = <Asked extends Question>(
  thought: Thought<Asked>,
) => Promise<Answers[Asked['about']]>;

export const workWith =
  (think: Think): Words['work'] =>
  (kind, task, lane) =>
    think({ kind, view: {}, lexicon: null, lane, question: { about: 'work', task } });
