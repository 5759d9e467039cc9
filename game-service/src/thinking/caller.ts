import type { StoredGame } from '../store/store';

/** Whose turns the tasks for a game take, where no player has asked: its first person's. */
export const callerFor = ({ seats }: Pick<StoredGame, 'seats'>): string =>
  seats.find(({ players }) => players.length > 0)?.players[0]?.id ?? 'the computer';
