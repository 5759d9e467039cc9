import { randomInt } from 'node:crypto';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { requireFitName } from '@reverse-hangman/shared/node/fit-name';

export const someGuestName = (): string => `Guest ${randomInt(1000, 10_000)}`;

/** A guest's token may be older than a rule for names. An account's name is the host's to change. */
export function withFitName(player: Player): Player {
  try {
    if (player.guest) requireFitName(player.name);
    return player;
  } catch {
    return { ...player, name: someGuestName() };
  }
}
