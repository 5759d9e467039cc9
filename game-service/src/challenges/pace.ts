// All that depends on whether each plays at their own pace, or a party plays together.
import type { PartyPace } from '@reverse-hangman/shared/contracts/challenge';
import { markedName } from '@reverse-hangman/shared/marked-name';
import { openNumberIn, partyPace } from '../parties/pace';
import type { StoredBoard } from '../store/store';
import type { StoredChallenge } from './challenge';
import type { Entrant } from './entrant';

export const isParty = ({ party }: StoredChallenge): boolean => party !== undefined;

/** A party ends by its own clock. Any other is closed from `closesAt` on, even before that is stored. */
export const isOpen = (challenge: StoredChallenge, now: number): boolean =>
  challenge.status === 'open' && (isParty(challenge) || now < challenge.closesAt);

/** How many of the words, from the first, have their scores shown and counted. */
export const shownCount = ({ party, wordCount }: StoredChallenge): number =>
  party?.revealed ?? wordCount;

/** The numbers of the words that may be shown to somebody. */
export function knownNumbers(
  challenge: StoredChallenge,
  playerId: string | undefined,
  entrant: Entrant | null,
): number[] {
  const numbers = challenge.words.map((_word, index) => index + 1);
  if (challenge.party) return numbers.slice(0, challenge.party.revealed);
  if (challenge.maker.id === playerId) return numbers;
  return numbers.filter((number) => entrant?.scores[number - 1]?.outcome);
}

/** The word that somebody may have a board for now, in a challenge that is open. */
export function openNumberFor(challenge: StoredChallenge, entrant: Entrant | null): number | null {
  if (challenge.party) return openNumberIn(challenge.party, entrant);
  const number = (entrant?.scores.length ?? 0) + 1;
  return number <= challenge.wordCount ? number : null;
}

export const boardTermsOf = (
  challenge: StoredChallenge,
): Pick<StoredBoard, 'roomCode' | 'sealed' | 'from'> => ({
  roomCode: challenge.party?.roomCode ?? null,
  sealed: isParty(challenge),
  from: markedName(challenge.maker),
});

/** `rows` is the same array for all who are shown one state of the table. */
export const paceOf = (
  { party }: StoredChallenge,
  rows: readonly Entrant[],
  entrant: Entrant | null,
): PartyPace | null => (party ? partyPace(party, rows, entrant) : null);
