import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { pairOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { noBridges, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { TFunction } from 'i18next';
import { formatTime } from '../../../platform/i18n/format';
import type { Chapter } from '../../../play/replay/controls';
import type { Frame, Frames } from '../../../play/replay/frames';
import { about, resultText } from '../../../play/seats';

function moveText(t: TFunction, { game, turn, before }: Frame<'hashi'>): string {
  if (!turn) return t('replay.opening');
  const { seat, move } = turn;
  const mover = about(t, game, seat);
  const timeMs = game.view.racers[seat]?.timeMs ?? null;
  switch (move.type) {
    case 'timeout':
      return t(before.phase === 'countdown' ? 'hashi.replay.go' : 'hashi.replay.timeUp');
    case 'bridge':
      if (timeMs !== null) return t('hashi.replay.solved', { ...mover, time: formatTime(timeMs) });
      return t(
        `hashi.replay.${(['none', 'single', 'double'] as const)[move.count] ?? 'none'}`,
        mover,
      );
    case 'restart':
    case 'hint':
    case 'pause':
    case 'resume':
      return t(`hashi.replay.${move.type}`, mover);
    default:
      return t('play.resigned', mover);
  }
}

export function commentOn(t: TFunction, frame: Frame<'hashi'>): string {
  const { game } = frame;
  const move = moveText(t, frame);
  if (!game.result || game.seats.length === 1) return move;
  // The move has said who gave up, or that the time ran out.
  const reason = game.result.reason === 'called-off' ? 'called-off' : 'score';
  return `${move} ${resultText(t, game, { ...game.result, reason })}`;
}

/** The hints, the restarts and the solution of one seat. */
export const chaptersOf = (t: TFunction, frames: Frames<'hashi'>, seat: Seat): Chapter[] =>
  frames.slice(0, -1).flatMap(({ game, turn }, position) => {
    if (turn?.seat !== seat) return [];
    const { type } = turn.move;
    const isSolution = type === 'bridge' && game.view.racers[seat]?.status === 'solved';
    if (type !== 'hint' && type !== 'restart' && !isSolution) return [];
    return { label: t(`hashi.replay.chapters.${type}`, { position }), position };
  });

/** A seat's bridges after so many moves. The recorded views have none until the end. */
export function countsAt(
  layout: Layout,
  frames: Frames<'hashi'>,
  seat: Seat,
  position: number,
): Counts {
  const counts = noBridges(layout);
  for (const { turn } of frames.slice(0, position + 1)) {
    if (turn?.seat !== seat) continue;
    if (turn.move.type === 'restart') counts.fill(0);
    if (turn.move.type !== 'bridge') continue;
    const pair = pairOf(layout, turn.move);
    if (pair !== undefined) counts[pair] = turn.move.count;
  }
  return counts;
}

const pauseRangeMs = { min: 100, max: 600 };
const longestMs = 60_000;

/** However many moves there are, playing them all takes about a minute at most. */
export function paceOf(moves: number): { pauseMs: number; stride: number } {
  const pauseMs = Math.max(pauseRangeMs.min, Math.min(longestMs / moves, pauseRangeMs.max));
  return { pauseMs, stride: Math.max(1, Math.ceil((moves * pauseRangeMs.min) / longestMs)) };
}
