import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import { useDictionary } from './use-dictionary';

export type Obstacle = 'gone' | 'no-computer' | 'none-suits';

export interface Plan {
  kind: WordGame;
  /** Whether the computer plays, or deals the word of a game alone. */
  withComputer: boolean;
}

/** Why the server would refuse such a game. A null dictionary has gone. */
export function obstacleTo(
  dictionary: Pick<Dictionary, 'suits' | 'outside'> | null,
  { kind, withComputer }: Plan,
): Obstacle | undefined {
  if (!dictionary) return 'gone';
  if (dictionary.suits[kind] > 0) return undefined;
  const { foundIn } = gameTraits[kind].words;
  if (foundIn === 'nowhere' && !withComputer) return undefined;
  if (foundIn === 'list' || !dictionary.outside) return 'none-suits';
  return withComputer ? 'no-computer' : undefined;
}

/** Undefined as long as none is known: nobody waits for this. English never has one. */
export function useObstacle(id: string, plan: Plan): Obstacle | undefined {
  const { data } = useDictionary(id, id !== 'en');
  return data === undefined ? undefined : obstacleTo(data, plan);
}
