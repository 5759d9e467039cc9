import type { Analysis, Hint, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ChallengeWord, Score } from '@reverse-hangman/shared/contracts/challenge';
import type { GameResult, Team } from '@reverse-hangman/shared/contracts/game';
import type { GameKind, MoveOf, SettingsOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import type {
  GameSummary,
  RoundFacts,
  SolveFacts,
} from '@reverse-hangman/shared/contracts/history';
import type {
  Dictionary,
  GameWordQueryInput,
  WordCheck,
} from '@reverse-hangman/shared/contracts/words';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { MistakeKind } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import type { Result } from '@reverse-hangman/shared/result';
import type * as z from 'zod';
import type { Lexicon, Studied } from './lexicon';
import type { Puzzles } from './puzzles/puzzle';
import type { Random } from './random';

export type Viewer = Seat | 'spectator';

/** All that the rules know of the world outside their state. */
export interface Context {
  random: Random;
  /** Milliseconds since 1970. */
  now: number;
  /** Who is moving: null for the computer, and at the start. */
  playerId: string | null;
  /** The ids of all who hold the mover's seat. */
  team: readonly string[];
}

/**
 * A clock starts when `name` changes. With a `length`, it gives people in an online game that many
 * times the time for a move. With `seconds` it is a period: that runs in any game, for the computer
 * too, and its end is nobody's miss.
 *
 * A move may name the turn that it is meant for. That is `name`, unless a `run` of several moves,
 * each with its own clock, is one turn to the player, as the guesses at a word are. No name comes
 * back once it has passed.
 */
export type TurnTime = { name: string; run?: string } & ({ length: number } | { seconds: number });

/**
 * A game, as pure functions over plain JSON state. `Setup` and `Action` are settings and moves with
 * everything that needed looking up already in them.
 */
export interface GameRules<Setup, State, Action, View> {
  start(setup: Setup, context: Context): State;
  /**
   * Seats that may move now: several in a simultaneous phase, none when the game is over. A seat
   * beyond those that are held is the house's, which the computer plays.
   */
  toMove(state: State): readonly Seat[];
  /** Called only for a seat that may move. */
  play(state: State, seat: Seat, action: Action, context: Context): Result<State>;
  /** Called for any seat still in. Without `forfeit`, also after a time-out that has ended the game. */
  resign(state: State, seat: Seat): State;
  /** For a seat whose time-out was one too many, where that differs from resigning after it. */
  forfeit?(state: State, seat: Seat): State;
  /** The seats that have left a game which goes on without them. */
  seatsOut?(state: State): readonly Seat[];
  turn(state: State): TurnTime;
  /** What comes of time running out. Null has the server make the move in the seat's place. */
  onTimeout(state: State, context: Context): State | null;
  /** For a state that keeps a time of its own: the same, with `ms` that nobody could use left out. */
  afterPause?(state: State, ms: number): State;
  /** The letter that typed text stands for, if this seat's players may mark it for each other now. */
  suggestion?(state: State, seat: Seat, typed: string): string | null;
  /** All that a seat, or a spectator, may know. The only way state leaves the service. */
  view(state: State, viewer: Viewer): View;
  result(state: State): GameResult | null;
}

/**
 * Each has workers of its own, so that nothing waits behind what is slower than itself. `quick` is
 * for milliseconds, `deep` for a part of a second and `search` for seconds.
 */
export type Lane = 'quick' | 'deep' | 'search' | 'study' | 'review';

/** Names something that a game's `study` works out from a whole lexicon. */
export interface Study {
  kind: GameKind;
  topic: JsonObject;
}

/** What a game may look up. */
export interface Words {
  /** Null if there is none of that id. */
  dictionary(id: string): Promise<Dictionary | null>;
  /** The word is taken for a secret, unless it is `revealed`. */
  check(
    word: string,
    dictionary: string,
    options?: Pick<GameWordQueryInput, 'listOnly' | 'revealed' | 'category'>,
  ): Promise<WordCheck>;
  /** What admins have decided about its words, if anything. A device knows of none. */
  rulingsIn?: (dictionary: string) => {
    allowed: ReadonlyMap<string, string>;
    blocks: (text: string) => boolean;
  } | null;
  /** It is worked out once, and at hand from then on. */
  study(dictionary: string, study: Study): Promise<Studied>;
  /** Has the `work` of a game done. */
  work(kind: GameKind, task: JsonObject, lane: Lane): Promise<JsonObject>;
  /** Whether people compete on this board just now, so that nobody may be helped with it. */
  isInPlay(boardId: string): Promise<boolean>;
}

/** Who is to play a game. */
export interface Company {
  online: boolean;
  /** By seat: whether the computer holds it. */
  computers: readonly boolean[];
  /** In a slow game, no two need ever be there at once. */
  slow?: boolean;
  /** Many will play it, each alone. The daily challenge has a `seed` for its chance. */
  dealt?: { seed?: number };
}

export const sharesDevice = ({ online, computers }: Company): boolean =>
  !online && computers.filter((computer) => !computer).length > 1;

/** What a computer player has to go on besides its view. */
export interface ComputerContext {
  level: Level;
  random: Random;
  /**
   * Loaded on the first call. Only in a game that has a dictionary. With a `category` setting,
   * it holds that category's words and phrases, as they are written.
   */
  lexicon(): Lexicon;
  /** In place of the lexicon: what the game's `studyFor` has named. */
  studied?: Studied;
  /** The words that it has lately chosen against these players, in any game. */
  recentWords: readonly string[];
}

export interface Mistake<View> {
  kind: MistakeKind;
  pointsLost: number;
  /** What its maker saw just before. */
  view: View;
}

/** `hint` and `reviewRound` run in a worker. */
export interface Coach<View> {
  /** For the seat whose view it is, and whose turn. Null if there is nothing to advise on. */
  hint(view: View, lexicon: Lexicon): Hint | null;
  countRounds(view: View): number;
  /** The rounds in which this seat's moves are reviewed. */
  roundsPlayedBy(view: View, seat: Seat): number[];
  /** From the last view of a game. Rounds count from 0. */
  reviewRound(view: View, index: number, lexicon: Lexicon): RoundReview | null;
  /** In the order in which they were made. */
  mistakesIn(view: View, round: RoundReview): Mistake<View>[];
  /** `people` are the seats that people hold: it is their moves that there is something to learn from. */
  sumUp(rounds: RoundReview[], people: readonly Seat[]): Omit<Analysis, 'gameId'>;
}

export interface DealtWord extends Omit<ChallengeWord, 'number' | 'computer'> {
  /** The pattern before any guess. */
  blanks: (string | null)[];
  /** The clue as a guesser may see it. */
  shownClue: string | null;
}

/** How one board stands. Its `outcome` is null while it goes on, and its `progress` is up to 100. */
export type Try = Score & { guesses: string[]; progress: number };

/** How a game is a board of a challenge: one round alone, from a state that has its word. */
export interface Dealing<Settings = JsonObject, State = unknown, View = JsonObject> {
  /** They take the place of those that were asked for. */
  settings?: Partial<Settings>;
  withClue?(dealt: State, clue: string): State;
  /** With its language's dictionary in place of an own list, whose id would give its words away. */
  withoutList?(dealt: State): State;
  /** For a state that keeps a time of its own. */
  begin?(dealt: State, now: number): State;
  wordOf(state: State): DealtWord;
  tryOf(state: State): Try;
  /** A view without what the round's end has revealed. */
  conceal?(view: View): View;
}

/** What history keeps of a finished game besides its moves. */
export interface Facts {
  score: number[] | null;
  board?: GameSummary['board'];
  rounds: RoundFacts[];
  solves?: SolveFacts[];
  /** Somebody was faster than a person can be. */
  tooFast?: true;
}

/** Everything that the engine needs to run a kind of game. */
export interface GameDefinition<
  Settings = JsonObject,
  Setup = unknown,
  State = unknown,
  Move = JsonObject,
  Action = unknown,
  View = JsonObject,
> {
  contract: { settings: z.ZodType<Settings>; move: z.ZodType<Move> };
  /** A game that takes 1 can be played alone. A room has the most, and begins with at least 2. */
  seats: { least: number; most: number };
  /** Whether a player may take seat 1 against the computer. */
  offersSecondSeat?: boolean;
  /** How many players can share a seat. */
  teamSize: number;
  rules: GameRules<Setup, State, Action, View>;
  toSetup(
    settings: Settings,
    words: Words,
    company: Company,
  ): Promise<Result<Setup>> | Result<Setup>;
  /** Checks a room's settings, where a setup for two people online is not the way to. */
  checkSettings?(settings: Settings, words: Words): Promise<Result<unknown>>;
  toAction(move: Move, state: State, words: Words): Promise<Result<Action>> | Result<Action>;
  /** Adds the meaning of a secret that this change reveals. Null if there is nothing to look up. */
  explain?(before: State, after: State, words: Words): Promise<State> | null;
  /** A function of the view, so it cannot see a secret. */
  computerMove(view: View, computer: ComputerContext): Move;
  /** Where `computerMove` runs, if not always in the quick lane. */
  laneFor?(state: State, level: Level): Lane;
  /** What makes `computerMove` a mere matter of looking up, which needs no worker. */
  studyFor?(state: State): Study | null;
  /** How much longer than usual a paced move of the computer's takes. Null waits for the next turn. */
  pauseMs?(state: State, level: Level, random: Random): number | null;
  /** Runs in a worker, for what `toSetup` and `toAction` need to know of a lexicon. */
  study?(topic: JsonObject, lexicon: Lexicon): Studied;
  /** Runs in a worker, for what takes time and needs no lexicon. */
  work?(task: JsonObject, random: Random): JsonObject;
  /** The board that was drawn for people who are now racing on it. */
  contestedBoard?(state: State): string | null;
  /** A last look at a game that has just ended, before it is stored or shown. */
  close?(state: State, words: Words): Promise<State>;
  facts(state: State, seats: readonly Team[]): Facts;
  /** In place of `limits.movesPerGame`. */
  maxMoves?(state: State): number;
  /** What a replay keeps of a move, if not all. */
  recorded?(move: Move): Move;
  /** Fields of the view that follow from the moves, so that a replay has them only at its end. */
  spelledByMoves?: readonly string[];
  /** What a stored game or room is played by where it lacks a setting, if not by the default. */
  impliedSettings?: Partial<Settings>;
  /** Settings that a room shows to its host alone, and that a game does not keep. */
  secretSettings?: readonly string[];
  /** A room's settings after an edit, where that is more than one laid over the other. */
  editSettings?(settings: JsonObject, edit: JsonObject): JsonObject;
  coach?: Coach<View>;
  puzzles?: Puzzles<View, Move>;
  dealing?: Dealing<Settings, State, View>;
}

export type DefinitionOf<
  Kind extends GameKind,
  State,
  Setup = SettingsOf<Kind>,
  Action = MoveOf<Kind>,
> = GameDefinition<SettingsOf<Kind>, Setup, State, MoveOf<Kind>, Action, ViewOf<Kind>>;
