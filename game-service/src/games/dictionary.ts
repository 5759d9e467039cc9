import type { Dictionary, WordCheck } from '@reverse-hangman/shared/contracts/words';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import { within } from '@reverse-hangman/shared/within';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Words } from './game';

const unfit = (why: string): Result<never> =>
  refuse('invalid-request', `settings.dictionary: ${why}.`);

/** The dictionary of this id, unless a game could not be played to its end with it. */
export async function playableDictionary(
  id: string,
  game: WordGame,
  words: Words,
  withComputer: boolean,
): Promise<Result<Dictionary>> {
  const dictionary = await words.dictionary(id);
  if (!dictionary) return unfit(`there is no "${id}"`);

  const { name, suits, outside } = dictionary;
  const { foundIn } = gameTraits[game].words;
  const peopleNeedNoList = foundIn === 'nowhere' || (foundIn === 'dictionary' && outside);
  if (suits[game] > 0 || (peopleNeedNoList && !withComputer)) return ok(dictionary);
  return unfit(`no word of "${name}" suits ${game}`);
}

const patienceMs = 1500;

/** For the word of a round that is over. Null if it cannot be had soon: the round ends all the same. */
export const checkRevealed = (
  word: string,
  dictionary: string,
  words: Pick<Words, 'check'>,
): Promise<WordCheck | null> =>
  within(
    patienceMs,
    words.check(word, dictionary, { revealed: true }).catch(() => null),
    () => null,
  );
