import type { Standing, Tournament } from '@reverse-hangman/shared/contracts/tournament';
import type { TFunction } from 'i18next';

export const titleOf = (t: TFunction, { title, kind }: Tournament): string =>
  title ?? t('tournament.untitled', { kind: t(`kinds.${kind}`) });

/** It names the tournament, which a private one's game keeps from those who only watch. */
export const pathToWatch = (code: string, gameId: string): string =>
  `/games/${gameId}?tournament=${code}`;

type Phase = 'over' | 'inGame' | 'paused' | 'early' | 'alone' | 'free';

/** What somebody who has joined is doing, or waiting for. */
export function phaseOf({ status, playerCount }: Tournament, you: Standing): Phase {
  if (status === 'over') return 'over';
  if (you.gameId) return 'inGame';
  if (you.paused) return 'paused';
  if (status === 'waiting') return 'early';
  return playerCount > 1 ? 'free' : 'alone';
}

/**
 * The live top of the table, then the rows that were fetched a while ago, and the reader's own if
 * it is still further down. Nobody is in it twice.
 */
export function rowsOf({ top, you }: Tournament, fetched: readonly Standing[]): Standing[] {
  const rows = new Map<string, Standing>();
  for (const row of [...top, ...fetched])
    if (!rows.has(row.player.id)) rows.set(row.player.id, row);
  if (you) rows.set(you.player.id, you);
  return [...rows.values()].sort((one, other) => one.place - other.place);
}
