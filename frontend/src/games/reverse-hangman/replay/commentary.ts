import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type {
  FinishedRoundView,
  ViewWithWord,
  TiebreakMove,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { TFunction } from 'i18next';
import { isolate } from '../../../platform/i18n/format';
import type { Cue } from '../../../platform/sound';
import { isHit } from '../../../play/board/marks';
import { letterName } from '../../../play/letters/writing';
import { nameOf } from '../../../play/players/names';
import { commentOn, moverOf, type Frame } from '../../../play/replay/frames';
import { about, resultText } from '../../../play/seats';
import { openingPicture, pictureAfter, pictureInPlay, type Picture } from '../board/picture';
import { guessCue } from '../board/position';
import { tiebreakOf } from '../tiebreak/tiebreaks';

export type MatchFrame = Frame<'reverse-hangman'>;

export const boardIn = ({ game: { view } }: MatchFrame): ViewWithWord | undefined =>
  view.commitment === null ? undefined : view;

/** The round that the frame's move ended. The view itself has gone on to the next. */
export const roundEndedIn = ({ game, before }: MatchFrame): FinishedRoundView | undefined =>
  game.view.rounds[before.rounds.length];

/** The moves of the tiebreak in the frame's round, up to and with its own. */
export const tiebreakMoves = (
  frames: MatchFrame[],
  frame: MatchFrame,
): { seat: Seat; move: TiebreakMove }[] =>
  frames
    .slice(0, frames.indexOf(frame) + 1)
    .flatMap(({ turn, before }) =>
      turn?.move.type === 'tiebreak' && before.round === frame.before.round
        ? [{ seat: turn.seat, move: turn.move.move }]
        : [],
    );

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

function deed(t: TFunction, frame: MatchFrame): string[] {
  const { game, turn, before } = frame;
  if (!turn) return [];
  const { move } = turn;
  const mover = moverOf(t, game, turn);
  const ended = roundEndedIn(frame);

  switch (move.type) {
    case 'word':
    case 'bank':
    case 'continue':
      return [t(`replay.moves.${move.type}`, mover)];
    case 'guess': {
      // The move holds what was typed, and the view the letter that it stands for.
      const letter = (ended?.guesses ?? game.view.guessed).at(-1) ?? '';
      const mark = isHit(ended ?? game.view, letter) ? 'hit' : 'safe';
      return [
        t(`replay.moves.${mark}`, { ...mover, letter: letterName(letter, game.view.language) }),
      ];
    }
    case 'champion': {
      const champion = game.seats[turn.seat]?.players.find(({ id }) => id === move.playerId);
      return [
        t('replay.moves.champion', {
          ...mover,
          champion: champion ? isolate(nameOf(t, champion)) : '',
        }),
      ];
    }
    case 'tiebreak': {
      const tiebreak = (ended ?? game.view).tiebreak;
      if (!tiebreak) return [];
      return tiebreakOf(tiebreak).comment(t, { game, mover, move: move.move, view: tiebreak.view });
    }
    case 'timeout':
      return before.phase === 'choosing' ? [t('replay.moves.standIn')] : [];
    case 'resign':
      return [];
  }
}

function consequence(t: TFunction, frame: MatchFrame): string[] {
  const { game, before } = frame;
  const ended = roundEndedIn(frame);
  if (ended) {
    const points = t('match.points', { count: ended.points });
    return [t('prompt.scored', { ...about(t, game, ended.guesser), points })];
  }
  const { phase } = game.view;
  const isNews = phase !== before.phase && (phase === 'deciding' || phase === 'tiebreak');
  return isNews ? [t(`replay.reached.${phase}`)] : [];
}

/** Who did what, and what came of it. It never gives the word away. */
export function matchCommentary(t: TFunction, frame: MatchFrame): string {
  const { game, turn, before } = frame;
  if (turn?.move.type !== 'timeout' || before.tiebreak?.kind !== 'hashi')
    return commentOn(t, frame, [...deed(t, frame), ...consequence(t, frame)]);

  // The clock of a race runs for both sides, so that neither has missed anything.
  if (!roundEndedIn(frame)) return t('hashi.tiebreak.begins');
  const verdict = [
    ...consequence(t, frame),
    ...(game.result ? [resultText(t, game, game.result)] : []),
  ];
  return t('hashi.race.timeUp', { verdict: verdict.join(' ') });
}
