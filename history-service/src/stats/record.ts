import type { PlayerRecord } from '@reverse-hangman/shared/contracts/stats';
import type { Archive } from '../games/archive';
import type { Selection } from '../games/selection';
import { rowsOfPlayer } from './listing';

export async function playerRecord(
  { reader }: Archive,
  selection: Selection,
): Promise<PlayerRecord> {
  const parts = rowsOfPlayer(selection).map((rows) =>
    reader.seat.groupBy({
      by: ['result'],
      where: { ...rows, playerId: selection.player, own: true },
      _count: true,
      _sum: { roundsGuessed: true, pointsScored: true, wordsChosen: true, pointsConceded: true },
    }),
  );
  const groups = (await Promise.all(parts)).flat();
  const total = (value: (group: (typeof groups)[number]) => number | null): number =>
    groups.reduce((sum, group) => sum + (value(group) ?? 0), 0);
  const ending = (wanted: string): number =>
    total(({ result, _count }) => (result === wanted ? _count : 0));
  return {
    games: total(({ _count }) => _count),
    wins: ending('win'),
    draws: ending('draw'),
    losses: ending('loss'),
    roundsGuessed: total(({ _sum }) => _sum.roundsGuessed),
    pointsScored: total(({ _sum }) => _sum.pointsScored),
    wordsChosen: total(({ _sum }) => _sum.wordsChosen),
    pointsConceded: total(({ _sum }) => _sum.pointsConceded),
  };
}
