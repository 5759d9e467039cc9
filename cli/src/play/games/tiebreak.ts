import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Move } from '@reverse-hangman/shared/contracts/game';
import type {
  TiebreakMove,
  TiebreakView,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { hands } from '@reverse-hangman/shared/games/rock-paper-scissors/terms';
import {
  about,
  isSharedDevice,
  playerName,
  seatName,
  seatToPlay,
} from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { raceNews } from '../hashi/race';
import type { HashiScene } from '../hashi/stage';
import { wrap } from '../terminal/layout';
import type { Block } from '../terminal/terminal';
import { endingText, ghostBoard, ghostTask } from './ghost';
import type { Seating } from './names';
import type { Scene } from './stage';

type Duel = Exclude<TiebreakView, { kind: 'hashi' }>;

const fingers = [1, 2] as const;

const asMove = (move: TiebreakMove): Move => ({ type: 'tiebreak', move });

/** What was last shown or spelled. Empty while nothing has been. */
export function tiebreakNews(client: Client, game: Seating, { kind, view }: TiebreakView): string {
  const { t } = client;
  if (kind === 'hashi') return raceNews(client, game, view.racers);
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

function board(client: Client, game: Seating, tiebreak: Duel, columns: number): Block {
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

function task(client: Client, game: Seating, { kind, view }: Duel): Pick<Scene, 'prompt' | 'turn'> {
  const { t } = client;
  const seat = seatToPlay(game);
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

export function tiebreakScene(
  client: Client,
  game: Seating,
  tiebreak: TiebreakView,
  hashiScene: HashiScene,
): Scene {
  const { t, server } = client;
  const seat = seatToPlay(game);
  const team = seat === undefined ? [] : (game.seats[seat]?.players ?? []);
  const champion = team.find(({ id }) => id === tiebreak.champions[seat ?? 0]);
  const standIn = champion?.id === server.session().player.id ? undefined : champion;
  const plays = seat !== undefined && !standIn;
  const scene: Scene =
    tiebreak.kind === 'hashi'
      ? // A race is never asked for a hint.
        hashiScene(game, tiebreak.view, plays ? (move): Move => asMove(move as TiebreakMove) : null)
      : {
          body: ({ columns }) => [board(client, game, tiebreak, columns)],
          ...task(client, game, tiebreak),
        };
  if (!standIn) return scene;
  return {
    body: scene.body,
    prompt: t('champions.standIn', { name: playerName(client, standIn) }),
  };
}
