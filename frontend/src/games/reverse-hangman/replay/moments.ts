import type {
  FinishedRoundView,
  ViewWithWord,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Frame, Turn } from '../../../play/replay/frames';
import type { Cue } from '../../../platform/sound/cues';
import { guessCue } from '../board/cue';
import type { Picture } from '../drawing/drawing';
import { openingPicture, pictureAfter, pictureInPlay } from '../drawing/picture';

export type MatchFrame = Frame<'reverse-hangman'>;

export const boardIn = ({ game: { view } }: MatchFrame): ViewWithWord | undefined =>
  view.commitment === null ? undefined : view;

/** The round that the frame's move ended. The view itself has gone on to the next. */
export const roundEndedIn = ({ game, before }: MatchFrame): FinishedRoundView | undefined =>
  game.view.rounds[before.rounds.length];

/** The moves of the frame's round, up to and with its own. */
export const turnsOfRound = (frames: MatchFrame[], frame: MatchFrame): Turn<'reverse-hangman'>[] =>
  frames
    .slice(0, frames.indexOf(frame) + 1)
    .flatMap(({ turn, before }) => (turn && before.round === frame.before.round ? [turn] : []));

export function pictureOf(frame: MatchFrame): Picture {
  const [ended, board] = [roundEndedIn(frame), boardIn(frame)];
  if (ended) return pictureAfter(ended.outcome);
  return board ? pictureInPlay(board) : openingPicture;
}

/** A replay takes the guesser's side. */
export function cueOf(frame: MatchFrame): Cue | undefined {
  const [ended, board] = [roundEndedIn(frame), boardIn(frame)];
  if (ended) return ended.points > 0 ? 'win' : 'lose';
  return board && frame.turn?.move.type === 'guess' ? guessCue(board, false) : undefined;
}

/** Safe letters go by quickly. Whatever else happens gets the time to be read. */
export function pauseOn(frame: MatchFrame): number {
  const { game, turn, before } = frame;
  if (roundEndedIn(frame)) return 3000;
  if (before.tiebreak?.kind === 'hashi') return 700;
  const isRoutine =
    turn?.move.type === 'guess' &&
    game.view.phase === 'guessing' &&
    game.view.lives === before.lives;
  return isRoutine ? 700 : 1800;
}
