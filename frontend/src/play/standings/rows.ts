import type { Player } from '@reverse-hangman/shared/contracts/player';

export interface Row {
  player: Player;
  place: number;
  points: number;
  /** What the last word of a party brought. A phone is not told that of the others. */
  gained?: number | null;
}

export interface Step {
  place: number;
  points: number;
  players: Player[];
}

/** The podium's steps, the highest first. Equal points share one, and none is for no points. */
export function stepsOf(rows: readonly Row[]): Step[] {
  return [1, 2, 3].flatMap((place) => {
    const sharing = rows.filter((row) => row.place === place && row.points > 0);
    const players = sharing.map(({ player }) => player);
    return sharing[0] ? [{ place, points: sharing[0].points, players }] : [];
  });
}
