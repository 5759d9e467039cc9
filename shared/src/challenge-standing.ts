// How a reader stands in a challenge, for the website and the terminal.
import type { Challenge, Score } from './contracts/challenge';
import type { Player } from './contracts/player';
import { outcomes, type Outcome } from './games/reverse-hangman/terms';
import { limits } from './limits';

export type Barrier = 'closed' | 'removed' | 'full' | 'accounts' | 'party';

export const playedBy = ({ you }: Challenge): number =>
  you.words.filter(({ outcome, passedOver }) => outcome !== null || passedOver).length;

/** Why there is nothing here for the reader. Who has played keeps their results once it closes. */
export function barrierFor(challenge: Challenge, reader: Player | undefined): Barrier | undefined {
  const { you, party, status, entry, playerCount, wordCount } = challenge;
  if (you.role === 'maker') return undefined;
  if (you.role === 'removed') return 'removed';
  const isNew = you.role === 'visitor';
  if (party) return isNew ? 'party' : undefined;
  if (status === 'closed') return isNew ? 'closed' : undefined;
  if (entry === 'accounts' && reader?.guest !== false && playedBy(challenge) < wordCount)
    return 'accounts';
  return isNew && playerCount >= limits.challengePlayers ? 'full' : undefined;
}

/** One word needs no form. A Hashi board's clock runs from its first sight, so that waits for a tap. */
export const opensAtOnce = ({ wordCount, you, kind, fromList }: Challenge): boolean =>
  wordCount === 1 && (you.role === 'visitor' ? kind !== 'hashi' && !fromList : you.canPlay);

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

const plainOutcomes = ['resigned', 'solved', 'hanged'] as const;

type Plain = (typeof plainOutcomes)[number] | 'unplayed' | 'unfinished';
type Translate = (key: `outcomes.${Outcome}` | `challenge.outcomes.${Plain}`) => string;

/** A challenge may be played without a gallows, so nobody is called hanged. */
export function outcomeName(t: Translate, outcome: Score['outcome']): string {
  if (outcome === null) return t('challenge.outcomes.unplayed');
  const plain = plainOutcomes.find((one) => one === outcome);
  const sweep = outcomes.find((one) => one === outcome);
  return sweep && !plain
    ? t(`outcomes.${sweep}`)
    : t(`challenge.outcomes.${plain ?? 'unfinished'}`);
}
