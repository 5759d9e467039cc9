// What an admin's decisions do to a challenge that has been made.
import { withoutClues } from '@reverse-hangman/shared/contracts/wording';
import { dictionaryIn } from '../engine/settings';
import type { WordService } from '../neighbours/word-service';
import { closed, type StoredChallenge, type StoredWord } from './challenge';
import { dealingOf } from './dealer';
import { isParty } from './pace';

/** A party is closed by its conductor, once its room has gone. */
export function takenDown(challenge: StoredChallenge, now: number): StoredChallenge {
  if (challenge.takenDown) return challenge;
  const goesOn = isParty(challenge) && challenge.status === 'open';
  return {
    ...(goesOn ? challenge : closed(challenge, now)),
    title: null,
    words: withoutClues(challenge.words),
    takenDown: true,
  };
}

/**
 * Marks the words that have been blocked since, and takes down a challenge that has no other. A party
 * keeps its words, as any game under way does. Gives the same object if there is nothing new.
 */
export function withBlocks(
  challenge: StoredChallenge,
  { rulingsIn }: Pick<WordService, 'rulingsIn'>,
  now: number,
): StoredChallenge {
  const { kind, settings, fromList, hostListId } = challenge;
  const dictionary = fromList ? hostListId : dictionaryIn(settings);
  const rulings = dictionary && !isParty(challenge) && rulingsIn?.(dictionary);
  if (!rulings) return challenge;
  const isNew = ({ blocked, deal }: StoredWord): boolean =>
    !blocked && rulings.blocks(dealingOf(kind).wordOf(deal).word);
  if (!challenge.words.some(isNew)) return challenge;

  const words = challenge.words.map((word): StoredWord =>
    isNew(word) ? { ...word, blocked: true } : word,
  );
  const marked = { ...challenge, words };
  return words.every(({ blocked }) => blocked) ? takenDown(marked, now) : marked;
}
