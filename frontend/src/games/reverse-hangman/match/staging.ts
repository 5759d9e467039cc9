import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import type {
  FinishedRoundView,
  ViewWithWord,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { TFunction } from 'i18next';
import { isolate } from '../../../platform/i18n/format';
import type { Cue } from '../../../platform/sound';
import { capital } from '../../../play/letters/writing';
import {
  about,
  isSharedDevice,
  otherSeat,
  resultCue,
  resultText,
  seatToPlay,
} from '../../../play/seats';
import { nameOf } from '../../../play/players/names';
import {
  freePicture,
  openingPicture,
  pictureAfter,
  pictureInPlay,
  type Picture,
} from '../board/picture';
import { guessCue, narrate, verdictText } from '../board/position';
import { tiebreakOf } from '../tiebreak/tiebreaks';
import { standInFor, type Match, type Scene } from './match';

/** How a scene is put on the stage. */
interface Staging {
  prompt: string;
  note?: string;
  /** Whom the prompt is about. */
  seat: Seat | undefined;
  announcement?: string;
  picture: Picture;
  /** Whom the figure stands for. */
  figure: Seat;
}

type Task = 'choosing' | 'guessing' | 'doubled' | 'deciding';

function ask(t: TFunction, game: Match, seat: Seat, task: Task): Pick<Staging, 'prompt' | 'seat'> {
  return { seat, prompt: t(`prompt.${task}`, about(t, game, seat)) };
}

function stagingOfPlay(t: TFunction, game: Match, view: ViewWithWord, playerId?: string): Staging {
  const { phase, guesser, doubled } = view;
  const board = {
    announcement: narrate(t, view, view.language),
    picture: pictureInPlay(view),
    figure: guesser,
  };
  if (phase !== 'tiebreak')
    return { ...board, ...ask(t, game, guesser, doubled ? 'doubled' : phase) };
  const champion = standInFor(game, playerId);
  const task = champion
    ? t('champions.standIn', { name: isolate(nameOf(t, champion)) })
    : view.tiebreak && tiebreakOf(view.tiebreak).prompt?.(t, game, view.tiebreak.view);
  const stake = t('tiebreak.stake', about(t, game, guesser));
  return {
    ...board,
    prompt: t('prompt.tiebreak', { task }),
    note: `${t(view.tiebreak?.kind === 'ghost' ? 'tiebreak.ghost' : 'tiebreak.why')} ${stake}`,
    seat: seatToPlay(game),
  };
}

/** The move that ended a round, unless that was a decision or the clock. */
function lastMoveText(t: TFunction, game: Match, round: FinishedRoundView): string {
  const { tiebreak, guesses, timedOut, doubled, lives } = round;
  if (timedOut) return '';
  if (tiebreak) return tiebreakOf(tiebreak).lastMove?.(t, game, tiebreak.view) ?? '';
  const last = guesses.at(-1);
  if (!last || (lives > 0 && !doubled)) return '';
  return t(lives > 0 ? 'board.safe' : 'board.hit', { letter: capital(last, game.view.language) });
}

function stagingOfEnd(t: TFunction, game: Match): Staging {
  const winner = game.result?.winners[0];
  const [figure = winner ?? 0] = isSharedDevice(game) ? [] : game.yourSeats;
  return {
    prompt: game.result ? resultText(t, game, game.result) : '',
    seat: winner,
    picture: freePicture(
      winner === undefined ? 'daring' : winner === figure ? 'crowned' : 'soaked',
    ),
    figure,
  };
}

export function stagingOf(
  t: TFunction,
  game: Match,
  scene: Scene,
  drawing: Drawing,
  playerId?: string,
): Staging {
  switch (scene.name) {
    case 'choosing': {
      const { guesser } = game.view;
      const asking = ask(t, game, otherSeat(guesser), 'choosing');
      return { ...asking, picture: openingPicture, figure: guesser };
    }
    case 'in-play':
      return stagingOfPlay(t, game, scene.view, playerId);
    case 'round-end': {
      const { guesser, points, outcome, timedOut } = scene.round;
      const scored = t('prompt.scored', {
        ...about(t, game, guesser),
        points: t('match.points', { count: points }),
      });
      return {
        prompt: timedOut ? t('prompt.timedOut', { scored }) : scored,
        seat: guesser,
        announcement:
          `${lastMoveText(t, game, scene.round)} ${verdictText(t, scene.round, drawing)}`.trim(),
        picture: pictureAfter(outcome),
        figure: guesser,
      };
    }
    case 'match-end':
      return stagingOfEnd(t, game);
  }
}

/** Changes whenever there is something new to hear, and its cue. */
type Sound = [moment: string, cue: Cue | undefined];

export function soundOf(game: Match, scene: Scene): Sound {
  const { yourSeats, view } = game;
  switch (scene.name) {
    case 'choosing':
      return [scene.name, undefined];
    case 'in-play': {
      const { tiebreak, guessed, guesser } = scene.view;
      const cue = guessCue(scene.view, yourSeats.includes(guesser));
      if (tiebreak?.kind === 'ghost' && tiebreak.view.fragment)
        return [tiebreak.view.fragment, 'move'];
      return [`${view.round} ${guessed.length}`, cue];
    }
    case 'round-end': {
      const { guesser, points } = scene.round;
      // A spectator feels with the guesser, and so does a shared device.
      const isAgainst = yourSeats.length === 1 && yourSeats[0] !== guesser;
      return [`end ${view.rounds.length}`, points > 0 === isAgainst ? 'lose' : 'win'];
    }
    case 'match-end':
      return [scene.name, game.result && !game.daily ? resultCue(game, game.result) : undefined];
  }
}
