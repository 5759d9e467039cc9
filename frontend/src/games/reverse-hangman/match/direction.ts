import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type {
  FinishedRoundView,
  ViewWithWord,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { TFunction } from 'i18next';
import { ghostPrompt } from '../../ghost/board/prompt';
import { isolate } from '../../../platform/i18n/isolate';
import { capital } from '../../../play/letters/writing';
import { about, isSharedDevice, otherSeat, resultText, seatToPlay } from '../../../play/seats';
import { revealText } from '../../showdown/board/reveal-text';
import { showdownPrompt } from '../../showdown/board/showdown-prompt';
import { narrate, verdictText } from '../board/narration';
import type { Picture } from '../drawing/drawing';
import { freePicture, openingPicture, pictureAfter, pictureInPlay } from '../drawing/picture';
import { standInFor } from './champions';
import type { Match, Scene } from './match';

/** How a scene is put on the stage. */
interface Direction {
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

function ask(
  t: TFunction,
  game: Match,
  seat: Seat,
  task: Task,
): Pick<Direction, 'prompt' | 'seat'> {
  return { seat, prompt: t(`prompt.${task}`, about(t, game, seat)) };
}

function directPlay(t: TFunction, game: Match, view: ViewWithWord, playerId?: string): Direction {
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
    ? t('champions.standIn', { name: isolate(champion.name) })
    : view.tiebreak?.kind === 'ghost'
      ? ghostPrompt(t, game, view.tiebreak.view.fragment)
      : showdownPrompt(t, game);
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
  if (tiebreak?.kind === 'rock-paper-scissors' || tiebreak?.kind === 'odds-and-evens')
    return timedOut ? '' : revealText(t, game, tiebreak.view.shown.at(-1) ?? []);
  const last = guesses.at(-1);
  if (!last || tiebreak || timedOut || (lives > 0 && !doubled)) return '';
  return t(lives > 0 ? 'board.safe' : 'board.hit', { letter: capital(last, game.view.language) });
}

function directEnd(t: TFunction, game: Match): Direction {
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

export function direct(t: TFunction, game: Match, scene: Scene, playerId?: string): Direction {
  switch (scene.name) {
    case 'choosing': {
      const { guesser } = game.view;
      const asking = ask(t, game, otherSeat(guesser), 'choosing');
      return { ...asking, picture: openingPicture, figure: guesser };
    }
    case 'in-play':
      return directPlay(t, game, scene.view, playerId);
    case 'round-end': {
      const { guesser, points, outcome, timedOut } = scene.round;
      const scored = t('prompt.scored', {
        ...about(t, game, guesser),
        points: t('match.points', { count: points }),
      });
      return {
        prompt: timedOut ? t('prompt.timedOut', { scored }) : scored,
        seat: guesser,
        announcement: `${lastMoveText(t, game, scene.round)} ${verdictText(t, scene.round)}`.trim(),
        picture: pictureAfter(outcome),
        figure: guesser,
      };
    }
    case 'match-end':
      return directEnd(t, game);
  }
}
