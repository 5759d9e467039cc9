import type { Game, NewGameInput } from '@reverse-hangman/shared/contracts/game';

/** The request for a game like this one. An online game has none: it comes from a room. */
export function sameAgain({ kind, opponent, settings, seats }: Game): NewGameInput | undefined {
  if (opponent === 'online') return undefined;
  const level = seats.find((team) => team.computer)?.computer ?? undefined;
  return { kind, opponent, level, settings, seat: seats[0]?.computer ? 1 : undefined };
}
