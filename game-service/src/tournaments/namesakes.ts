import type { Player } from '@reverse-hangman/shared/contracts/player';
import { lookOf } from '@reverse-hangman/shared/node/name-look';
import { remember } from '../games/remember';
import { withNumber } from '../rooms/namesakes';
import { anonymousName } from './tournament';

const ownLookOf = remember(({ name }: Player) => lookOf(name));

/** A guest gets a number if an account, or a guest who came earlier, has their name. */
export function toldApart(players: ReadonlyMap<string, Player>): Map<string, Player> {
  const taken = new Set([...players.values()].filter(({ guest }) => !guest).map(ownLookOf));
  const lastNumbers = new Map<string, number>();

  function named(player: Player): Player {
    const look = ownLookOf(player);
    if (!taken.has(look)) return player;
    let number = (lastNumbers.get(look) ?? 1) + 1;
    while (taken.has(lookOf(withNumber(player.name, number)))) number++;
    lastNumbers.set(look, number);
    return { ...player, name: withNumber(player.name, number) };
  }

  const shown = new Map(players);
  for (const [key, player] of players) {
    if (!player.guest || player.name === anonymousName) continue;
    const distinct = named(player);
    taken.add(ownLookOf(distinct));
    shown.set(key, distinct);
  }
  return shown;
}
