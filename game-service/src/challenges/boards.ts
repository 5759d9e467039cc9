// A player's board of a dealt word is an ordinary game whose id is fixed, so there can be no second.
import type { ChallengeKind } from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Engine } from '../engine/engine';
import type { Table } from '../engine/new-game';
import type { GameStore } from '../store/store';
import { computersOn, type Deal } from './dealer';

interface Board extends Pick<Table, 'settings' | 'origin' | 'daily' | 'challenge'> {
  id: string;
  kind: ChallengeKind;
  player: Player;
  deal: Deal;
}

/** False if it is there already, as when another replica has made it first. */
export async function createBoard(
  { engine, store }: { engine: Engine; store: GameStore },
  { player, deal, ...table }: Board,
): Promise<boolean> {
  const seats = computersOn(table.kind).map((isComputer) =>
    isComputer
      ? { players: [], computer: 'medium' as const }
      : { players: [player], computer: null },
  );
  try {
    await engine.start({ ...table, opponent: 'none', seats, dealt: deal });
    return true;
  } catch (error) {
    if (await store.load(table.id)) return false;
    throw error;
  }
}
