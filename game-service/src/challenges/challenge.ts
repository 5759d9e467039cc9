// A challenge as it is stored, and what follows from it alone.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type {
  Challenge,
  ChallengeKind,
  ChallengeWord,
  Score,
} from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Party } from '../parties/party';
import type { Schema, Versioned } from '../store/collections';
import { storedFormat } from '../store/store';
import type { Deal } from './dealer';

export interface StoredWord {
  deal: Deal;
  /** Who gave it. A drawn word has nobody. */
  wordmasterId?: string;
  /** Left out until the computer has tried it, and null if it cannot. */
  computer?: Score | null;
  /** An admin has blocked it since, so whoever has not begun it passes it over. */
  blocked?: true;
  /** For a party's word that was dealt without one. It is looked up once the word is revealed. */
  meaning?: Pick<ChallengeWord, 'definition' | 'credit'>;
}

export interface Draft extends Pick<Challenge, 'title' | 'language' | 'fromList' | 'entry'> {
  code: string;
  kind: ChallengeKind;
  maker: Player;
  /** Those of its boards. */
  settings: JsonObject;
  wordCount: number;
  /** A party's grow as it goes on. */
  words: StoredWord[];
  leftOut: string[];
  /** The host's list that its words are from, whose rulings hold for them. */
  hostListId?: string;
  tableHidden: boolean;
  closesAt: number;
  /** The code of the challenge that it answers. */
  replyTo?: string;
}

export interface StoredChallenge extends Draft, Versioned {
  createdAt: number;
  status: Challenge['status'];
  /** What is left to do once it has closed or been deleted, and when. */
  task: { name: 'end-boards' | 'drop-if-unplayed' | 'clear' | 'forget'; at: number } | null;
  /** When to see to it that the computer has tried every word. */
  rehearseAt: number | null;
  party?: Party;
  /** An admin has closed it, so its maker cannot open it or give it a title again. */
  takenDown?: true;
  deleted?: true;
}

export const madeBy = (playerId: string): string => `maker ${playerId}`;

export const challengesSchema: Schema<StoredChallenge> = {
  name: 'challenge',
  idOf: ({ code }) => code,
  listsOf: ({ maker, deleted }) => (deleted ? [] : [madeBy(maker.id)]),
};

export const openForMs = 30 * dayMs;

export const noSuchChallenge = (): ProblemError =>
  new ProblemError('not-found', 'There is no challenge with this code. It may have been deleted.');

export const newChallenge = (draft: Draft, now: number): StoredChallenge => ({
  ...draft,
  format: storedFormat,
  version: 0,
  wakeAt: null,
  createdAt: now,
  status: 'open',
  task: null,
  rehearseAt: null,
});

export const closed = (challenge: StoredChallenge, now: number): StoredChallenge => ({
  ...challenge,
  status: 'closed',
  closesAt: Math.min(challenge.closesAt, now),
  task: { name: 'end-boards', at: now },
});

/** What is left holds nothing of anybody's. It keeps the code taken while the table is cleared. */
export const deleted = (challenge: StoredChallenge, now: number): StoredChallenge => ({
  ...newChallenge(
    {
      code: challenge.code,
      kind: challenge.kind,
      maker: { id: '', name: '', guest: true },
      title: null,
      settings: {},
      language: null,
      fromList: false,
      wordCount: 0,
      words: [],
      leftOut: [],
      entry: 'anyone',
      tableHidden: true,
      closesAt: now,
    },
    now,
  ),
  status: 'closed',
  task: { name: 'clear', at: now },
  deleted: true,
});

export function requireMaker(challenge: StoredChallenge, caller: Player | null): void {
  if (challenge.maker.id !== caller?.id)
    throw new ProblemError('forbidden', "Only the challenge's maker can do that.");
}
