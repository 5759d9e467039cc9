import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Move } from '@reverse-hangman/shared/contracts/game';
import type {
  TiebreakMove,
  TiebreakView,
} from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import { hands } from '@reverse-hangman/shared/games/rock-paper-scissors';
import type { Client } from '../client';
import { wrap } from '../terminal/layout';
import type { Block } from '../terminal/terminal';
import { endingText, ghostBoard, ghostTask } from './ghost';
import { about, isSharedDevice, seatName, seatToPlay, type Seating } from './names';
import type { Scene } from './stage';

const fingers = [1, 2] as const;

const asMove = (move: TiebreakMove): Move => ({ type: 'tiebreak', move });

/** What was last shown or spelled. Empty while nothing has been. */
export function tiebreakNews(client: Client, game: Seating, { kind, view }: TiebreakView): string {
  const { t } = client;
  if (kind === 'ghost') {
    const round = view.rounds.at(-1);
    return round ? endingText(client, game, round) : '';
  }
  const shown = (choice: string | number, seat: Seat): string =>
    t('showdown.shown', {
      name: seatName(client, game, seat),
      choice: t(`showdown.choices.${choice}`),
    });
  return (
    view.shown
      .at(-1)
      ?.map(shown)
      .join(` ${t('showdown.versus')} `) ?? ''
  );
}

export function tiebreakBoard(
  client: Client,
  game: Seating,
  tiebreak: TiebreakView,
  columns: number,
): Block {
  const { t } = client;
  const { kind, view } = tiebreak;
  if (kind === 'ghost') return ghostBoard(client, view, 'watching', [], columns);
  const news = tiebreakNews(client, game, tiebreak);
  return [
    kind === 'odds-and-evens' ? t('showdown.odds', about(client, game, view.odds)) : '',
    news && `${news}. ${t('showdown.draw')}`,
    ...view.chosen.map((done, seat) =>
      done ? t('showdown.hidden', about(client, game, seat)) : '',
    ),
  ].flatMap((text) => wrap(text, columns));
}

export function tiebreakTask(
  client: Client,
  game: Seating,
  { kind, view, champions }: TiebreakView,
): Pick<Scene, 'prompt' | 'turn'> {
  const { t, server } = client;
  const seat = seatToPlay(game);
  const team = seat === undefined ? [] : (game.seats[seat]?.players ?? []);
  const champion = team.find(({ id }) => id === champions[seat ?? 0]);
  if (champion && champion.id !== server.session().player.id)
    return { prompt: t('champions.standIn', { name: champion.name }) };
  if (kind === 'ghost')
    return ghostTask(client, game, view, (letter) => asMove({ type: 'letter', letter }));
  if (seat === undefined)
    return { prompt: t('showdown.waiting', about(client, game, game.toMove[0] ?? 0)) };

  const isThrow = kind === 'rock-paper-scissors';
  return {
    prompt: t('showdown.choose', about(client, game, seat)),
    turn: {
      asks: 'number',
      hidden: isSharedDevice(game),
      labels: (isThrow ? hands : fingers).map((choice) => t(`showdown.choices.${choice}`)),
      moves: isThrow
        ? hands.map((hand) => asMove({ type: 'throw', hand }))
        : fingers.map((count) => asMove({ type: 'show', fingers: count })),
    },
  };
}
