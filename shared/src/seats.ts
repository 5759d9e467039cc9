// Who is who in a game, and how the website and the terminal name them.
import type { Seat } from './contracts/basics';
import type { BoardOfChallenge } from './contracts/board-of-challenge';
import type { Game, GameResult } from './contracts/game';
import type { Player } from './contracts/player';
import type { Racer } from './games/hashi/contract';

export type Seating = Pick<Game, 'opponent' | 'seats' | 'yourSeats'> & {
  challenge?: Pick<BoardOfChallenge, 'number' | 'from'> | null;
};

type SeatName = 'you' | 'yourTeam' | 'computer' | 'computers' | 'local' | 'team' | 'wordmaster';
type Outcome = 'solved' | 'hanged' | 'resigned' | 'timedOut';
type Result = 'wins' | 'sharedWin' | 'draw' | 'calledOff';

export interface Wording {
  t: (
    key: `seats.${SeatName}` | `play.${Outcome | Result}` | 'bots.named',
    values?: Values,
  ) => string;
  /** Makes a name fit to stand in a sentence. */
  quote?: (name: string) => string;
}

type Values = Record<string, unknown>;

export interface Subject extends Values {
  name: string;
  context: 'you' | 'shared' | undefined;
}

/** The seat that this device moves for next, if any. */
export const seatToPlay = (game: Pick<Game, 'toMove' | 'yourSeats'>): Seat | undefined =>
  game.toMove.find((seat) => game.yourSeats.includes(seat));

export const isSharedDevice = ({ yourSeats }: Seating): boolean => yourSeats.length > 1;

/** The seats that are done with a game which can go on without them. */
export function seatsOut({ view }: Pick<Game, 'view'>): Seat[] {
  const { out = [], racers } = view as { out?: Seat[]; racers?: Racer[] };
  return racers?.flatMap(({ status }, seat) => (status === 'playing' ? [] : [seat])) ?? out;
}

/** Whether the game goes on, and the reader still has a part in it. */
export const needsYou = (game: Game): boolean =>
  game.status === 'playing' && game.yourSeats.some((seat) => !seatsOut(game).includes(seat));

const isYou = (game: Seating, seat: Seat): boolean =>
  !isSharedDevice(game) && game.yourSeats.includes(seat);

/** A bot's name says that it is one. */
export const playerName = ({ t, quote = String }: Wording, { name, bot }: Player): string =>
  bot ? t('bots.named', { name: quote(name) }) : quote(name);

export function seatName(wording: Wording, game: Seating, seat: Seat): string {
  const { t, quote = String } = wording;
  const team = game.seats[seat];
  const [only, another] = team?.players ?? [];
  const number = seat + 1;
  if (isYou(game, seat)) return t(another ? 'seats.yourTeam' : 'seats.you');
  // On a challenge's board, the computer only holds somebody's word.
  if (team?.computer && game.challenge)
    return game.challenge.from ? quote(game.challenge.from) : t('seats.wordmaster');
  if (team?.computer) {
    const isOneOfMany = game.seats.filter(({ computer }) => computer).length > 1;
    return t(isOneOfMany ? 'seats.computers' : 'seats.computer', { number });
  }
  if (!team || game.opponent === 'local') return t('seats.local', { number });
  return only && !another ? playerName(wording, only) : t('seats.team', { number });
}

/** Values for a sentence about a seat, which pick its `_you` or `_shared` form if it has one. */
export const about = (wording: Wording, game: Seating, seat: Seat): Subject => ({
  name: seatName(wording, game, seat),
  context: isSharedDevice(game) ? 'shared' : isYou(game, seat) ? 'you' : undefined,
});

export function resultText(wording: Wording, game: Seating, result: GameResult): string {
  const { t } = wording;
  const { winners, reason } = result;
  const [winner, another] = winners;
  if (reason === 'called-off') return t('play.calledOff');
  if (game.seats.length === 1) {
    const outcome = reason === 'solved' || reason === 'hanged' ? reason : 'resigned';
    return t(`play.${outcome}`, about(wording, game, 0));
  }
  if (winner === undefined) return t('play.draw');
  if (another !== undefined)
    return t('play.sharedWin', { names: winners.map((seat) => seatName(wording, game, seat)) });

  const wins = t('play.wins', about(wording, game, winner));
  // Among three or more, the result does not say who was the last to go.
  if (game.seats.length > 2) return wins;
  const loser = about(wording, game, 1 - winner);
  if (reason === 'resignation') return `${t('play.resigned', loser)} ${wins}`;
  return reason === 'timeout' ? `${t('play.timedOut', loser)} ${wins}` : wins;
}
