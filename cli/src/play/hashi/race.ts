import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import { about, seatName } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { minutesAndSeconds, type Seating } from '../games/names';
import { table } from '../terminal/layout';
import type { Block } from '../terminal/terminal';

const barLength = 10;

const timeOf = ({ timeMs }: Racer): string => minutesAndSeconds(Math.floor((timeMs ?? 0) / 1000));

export function standing({ t }: Client, racer: Racer): string {
  const { status, correct, progress } = racer;
  if (status === 'solved') return timeOf(racer);
  if (status === 'resigned') return t('terminal.hashi.gaveUp');
  if (correct !== null) return t('terminal.hashi.correct', { bridges: correct });
  return t('terminal.hashi.progress', { progress });
}

/** A line for each racer: by seat, until they have their places. */
export function standings(client: Client, game: Seating, racers: Racer[]): Block {
  const { paint } = client;
  const rank = ({ place }: Racer): number => place ?? racers.length + 1;
  return table(
    [...racers.entries()]
      .sort(([, one], [, other]) => rank(one) - rank(other))
      .map(([seat, racer]) => {
        const done = Math.floor((barLength * racer.progress) / 100);
        return [
          paint('prize', racer.place === null ? '' : `${racer.place}.`),
          seatName(client, game, seat),
          paint('good', '█'.repeat(done)) + paint('faint', '░'.repeat(barLength - done)),
          standing(client, racer),
        ];
      }),
  );
}

/** Who was first and how fast, or else that the time ran out. Empty if neither has happened. */
export function raceNews(client: Client, game: Seating, racers: Racer[]): string {
  const { t } = client;
  const seat = racers.findIndex(({ status, place }) => status === 'solved' && place === 1);
  const first = racers[seat];
  if (first)
    return t('terminal.hashi.solved', { ...about(client, game, seat), time: timeOf(first) });
  const left = racers.filter(({ status }) => status === 'unfinished');
  return left.length > 1 ? t('terminal.hashi.timeUp') : '';
}
