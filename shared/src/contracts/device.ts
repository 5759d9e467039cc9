// What the website asks of the worker that runs the rules on the player's own device.
import type { Refusal } from '../problems';
import type { Hint } from './analysis';
import type { GameWithSteps, MoveEnvelope, NewGameInput } from './game';
import type { Player } from './player';
import type { Dictionary, WordCheck } from './words';

/** A game with its secrets, as plain JSON. The page keeps it, and only the worker reads it. */
export interface SavedGame {
  format: number;
  revision: number;
}

export type DeviceQuestion =
  | { about: 'start'; id: string; player: Player; request: NewGameInput }
  /** Without a move, only what has come due happens. */
  | { about: 'play'; saved: SavedGame; player: Player; move?: MoveEnvelope }
  | { about: 'hint'; saved: SavedGame; player: Player }
  | { about: 'check'; word: string; dictionary: string }
  | { about: 'dictionary'; id: string };

export interface Played {
  saved: SavedGame;
  game: GameWithSteps;
}

export interface DeviceAnswers {
  start: Played;
  play: Played;
  hint: Hint;
  check: WordCheck;
  dictionary: Dictionary;
}

export type DeviceReply = { answer: DeviceAnswers[keyof DeviceAnswers] } | { refusal: Refusal };

/** What a device keeps of a dictionary. */
export interface KeptWords {
  about: Dictionary;
  /** Its everyday words, as a lexicon. */
  lines: string;
}
