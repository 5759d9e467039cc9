import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { BoardOutline, GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { TFunction } from 'i18next';
import { formatTime, isolate } from '../platform/i18n/format';
import { nameOf } from './players/names';
import { resultText, seatsHeldBy, seatToPlay } from './seats';

interface CardTitle {
  headline: string;
  figure?: string;
}

const scoreFrom = (seat: Seat, score: number[]): string =>
  [score[seat], ...score.filter((_, other) => other !== seat)].join(' – ');

function boardTitle(t: TFunction, { racers, hints }: BoardOutline, seat: Seat): CardTitle {
  const { status, timeMs = null, place = null } = racers[seat] ?? {};
  const figure = timeMs === null ? undefined : formatTime(timeMs);
  if (racers.length === 1 || status === 'resigned') {
    const outcome = status !== 'solved' ? 'resigned' : hints > 0 ? 'solved-with-hints' : 'solved';
    return { headline: t(`statistics.outcomes.hashi.${outcome}`), figure };
  }
  const isShared = racers.filter((racer) => racer.place === place).length > 1;
  const context = isShared ? 'shared' : undefined;
  return { headline: t('myGames.place', { place, seats: racers.length, context }), figure };
}

/**
 * How a game went for one of its players, whose score comes first, and who is named to any other
 * reader. A daily or a sent word has no winner to name, only its points.
 */
export function cardTitle(
  t: TFunction,
  game: GameSummary,
  playerId: string,
  readerId: string | undefined,
): CardTitle {
  const { board, daily, challenge, seats, score, result } = game;
  const yourSeats = seatsHeldBy(seats, playerId);
  const [seat = 0] = yourSeats;
  const isOwn = playerId === readerId;
  const player = seats[seat]?.players.find(({ id }) => id === playerId);
  const name = isolate(player ? nameOf(t, player) : '');

  if (result.reason === 'called-off') return { headline: t('myGames.calledOff') };
  if (board) {
    const title = boardTitle(t, board, seat);
    return isOwn ? title : { ...title, headline: t('myGames.theirs.board', { name, ...title }) };
  }
  if (daily ?? (challenge && score))
    return { headline: t('match.points', { count: Math.max(0, ...(score ?? [])) }) };
  const outcome = result.winners.includes(seat)
    ? 'won'
    : result.winners.length > 0
      ? 'lost'
      : 'drew';
  return {
    headline: isOwn
      ? resultText(t, { ...game, yourSeats }, result)
      : t(`myGames.theirs.${outcome}`, { name }),
    figure: score ? scoreFrom(seat, score) : undefined,
  };
}

/** What the views of the games have to tell how far they are. */
interface Progress {
  round?: number;
  score?: number[];
  losses?: number[];
  lives?: number | null;
  racers?: Racer[];
}

/** How far an unfinished game is, from the reader's side. */
export function openCardTitle(t: TFunction, game: Game): CardTitle {
  const {
    view,
    daily,
    days,
    challenge,
    yourSeats: [seat = 0],
  } = game;
  const { round, score, losses, lives, racers } = view as Progress;
  if (days) {
    const headline = t(seatToPlay(game) === undefined ? 'slow.theirTurn' : 'slow.yourTurn');
    return { headline, figure: score && scoreFrom(seat, score) };
  }
  if (racers)
    return { headline: t('myGames.resume.board', { share: (racers[seat]?.progress ?? 0) / 100 }) };
  if (losses) return { headline: t('myGames.resume.losses', { round, count: losses[seat] ?? 0 }) };
  if (round && !daily && !challenge)
    return {
      headline: t('myGames.resume.round', { round }),
      figure: score && scoreFrom(seat, score),
    };
  return {
    headline: lives ? t('myGames.resume.lives', { count: lives }) : t('myGames.resume.plain'),
  };
}
