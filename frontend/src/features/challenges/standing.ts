import type { Challenge, Score } from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import { isAccount } from '../../platform/api/connection';
import type { Barrier } from '../../play/challenges/turned-away';

export const playedBy = ({ you }: Challenge): number =>
  you.words.filter(({ outcome }) => outcome !== null).length;

/** Why there is nothing here for the reader. Who has played keeps their results once it closes. */
export function barrierFor(challenge: Challenge, reader: Player | undefined): Barrier | undefined {
  const { you, party, status, entry, playerCount, wordCount } = challenge;
  if (you.role === 'maker') return undefined;
  if (you.role === 'removed') return 'removed';
  const isNew = you.role === 'visitor';
  if (party) return isNew ? 'party' : undefined;
  if (status === 'closed') return isNew ? 'closed' : undefined;
  if (entry === 'accounts' && !isAccount(reader) && playedBy(challenge) < wordCount)
    return 'accounts';
  return isNew && playerCount >= limits.challengePlayers ? 'full' : undefined;
}

/** The numbers of the words that the reader got no point for, and may see. */
export const missedBy = ({ you, words }: Challenge): number[] =>
  words
    .map(({ number }) => number)
    .filter((number) => you.words[number - 1]?.outcome && you.words[number - 1]?.points === 0);

/** How the computer did on all the words, once the reader may know that of each. */
export function computerOn({ words, wordCount }: Challenge): Score | undefined {
  const scores = words.flatMap(({ computer }) => computer ?? []);
  if (scores.length < wordCount) return undefined;
  return {
    outcome: scores[0]?.outcome ?? null,
    points: scores.reduce((sum, { points }) => sum + points, 0),
  };
}
