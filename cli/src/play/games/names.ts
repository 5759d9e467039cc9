import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { Client } from '../client';
import type { Mode } from '../modes';

export type Seating = Pick<Game, 'opponent' | 'seats' | 'yourSeats' | 'toMove'>;

export const modeName = ({ t }: Client, mode: Mode): string =>
  t(mode === 'villain' ? 'hangman.villain.title' : `kinds.${mode}`);

export const isVillains = ({ kind, seats, view }: Game): boolean =>
  kind === 'hangman' && Boolean(seats[Number(view.guesser)]?.computer);

export const gameName = (client: Client, game: Game): string =>
  isVillains(game) ? modeName(client, 'villain') : client.t(`kinds.${game.kind}`);

export const isSharedDevice = ({ yourSeats }: Seating): boolean => yourSeats.length > 1;

/** Not so for a spectator, nor for who is out of a game of Ghost or done with a race. */
export function takesPart({ yourSeats, view }: Pick<Game, 'yourSeats' | 'view'>): boolean {
  const { out = [], racers = [] } = view as { out?: Seat[]; racers?: Racer[] };
  return yourSeats.some(
    (seat) => !out.includes(seat) && (racers[seat]?.status ?? 'playing') === 'playing',
  );
}

export const seatToPlay = ({ toMove, yourSeats }: Seating): Seat | undefined =>
  toMove.find((seat) => yourSeats.includes(seat));

const isYou = (game: Seating, seat: Seat): boolean =>
  !isSharedDevice(game) && game.yourSeats.includes(seat);

export function seatName({ t }: Client, game: Seating, seat: Seat): string {
  const team = game.seats[seat];
  const [only, another] = team?.players ?? [];
  if (isYou(game, seat)) return t(another ? 'seats.yourTeam' : 'seats.you');
  if (team?.computer) {
    const isAlone = game.seats.filter(({ computer }) => computer).length === 1;
    return t(isAlone ? 'seats.computer' : 'seats.computers', { number: seat + 1 });
  }
  if (isSharedDevice(game)) return t('seats.local', { number: seat + 1 });
  return only && !another ? only.name : t('seats.team', { number: seat + 1 });
}

/** Values for a sentence about a seat, which pick its `_you` or `_shared` form if it has one. */
export const about = (client: Client, game: Seating, seat: Seat): Record<string, unknown> => ({
  name: seatName(client, game, seat),
  context: isSharedDevice(game) ? 'shared' : isYou(game, seat) ? 'you' : undefined,
});

export function resultText(client: Client, game: Seating & Pick<Game, 'result'>): string {
  const { t } = client;
  const { winners = [], reason } = game.result ?? {};
  const [winner, another] = winners;
  const names = winners.map((seat) => seatName(client, game, seat));
  const cause = { resignation: 'play.resigned', timeout: 'play.timedOut' }[String(reason)];

  if (reason === 'called-off') return t('play.calledOff');
  if (winner === undefined) return cause ? t(cause, about(client, game, 0)) : t('play.draw');
  if (another !== undefined) return t('play.sharedWin', { names });
  const wins = t('play.wins', about(client, game, winner));
  if (!cause || game.seats.length !== 2) return wins;
  return `${t(cause, about(client, game, 1 - winner))} ${wins}`;
}
