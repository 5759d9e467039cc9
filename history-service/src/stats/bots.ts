import type { Archive } from '../games/archive';
import { rebuildTotals } from './rebuild';

export async function takeOutOfTotals(
  { database }: Archive,
  playerId: string,
  onProgress: (games: number) => void,
): Promise<void> {
  await rebuildTotals(database, onProgress);
  await database.recount.deleteMany({ where: { playerId } });
}
