import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { commitmentTo } from '@reverse-hangman/shared/games/commitment';

/** `recorded` is the weaker claim: the page did not see the round, and takes the server's record. */
type Seal = 'kept' | 'recorded' | 'broken';

export function checkSeal(
  { word, salt, commitment }: Pick<FinishedRoundView, 'word' | 'salt' | 'commitment'>,
  witnessed: string | undefined,
): Seal {
  if (commitmentTo(word, salt) !== (witnessed ?? commitment)) return 'broken';
  return witnessed ? 'kept' : 'recorded';
}
