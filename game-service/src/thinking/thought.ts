import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/contracts/games/registry';
import type { Level } from '@reverse-hangman/shared/games/levels';

/** All that is handed to a computer player for one move. */
export interface Thought {
  kind: GameKind;
  level: Level;
  view: JsonObject;
  /** The text lies in shared memory, so handing it to a worker copies nothing. */
  lexicon: { id: string; text: Uint8Array } | null;
}

export type Think = (thought: Thought) => Promise<JsonObject> | JsonObject;
