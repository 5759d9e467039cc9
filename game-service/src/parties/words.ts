// The words that a party gets as it goes on, and the meanings of those that it has revealed.
import type { GivenWord } from '@reverse-hangman/shared/contracts/challenge';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { StoredChallenge, StoredWord } from '../challenges/challenge';
import type { ChallengeCore } from '../challenges/challenges';
import { dealingOf, type Hand } from '../challenges/dealer';
import type { Entrant } from '../challenges/entrant';
import { unrehearsed } from '../challenges/rehearsals';
import { checkRevealed } from '../games/dictionary';
import { hasCode } from '../has-code';
import type { WordService } from '../neighbours/word-service';

export interface PartyWords {
  /** A refusal is thrown. */
  give(
    challenge: StoredChallenge,
    by: Entrant | null,
    word: GivenWord,
    address: string,
  ): Promise<void>;
  /** In the place of a wordmaster. */
  draw(challenge: StoredChallenge): Promise<void>;
  /** Looks a meaning up in the background, if the word has none. */
  explain(code: string, number: number): void;
  explaining: Job;
}

interface WordsParts {
  challenges: Pick<ChallengeCore, 'keeper' | 'dealer' | 'rehearse'>;
  words: WordService;
  now: () => number;
  logger: Logger;
}

const notYourTurn = (): ProblemError =>
  new ProblemError('not-your-turn', 'It is not your turn to give a word.');

const waitsFor = ({ party, words }: StoredChallenge, wordmaster: string | null): boolean =>
  party?.phase === 'choosing' && party.wordmaster === wordmaster && words.length < party.number;

export function startPartyWords({ challenges, words, now, logger }: WordsParts): PartyWords {
  const { keeper, dealer, rehearse } = challenges;
  const unexplained: [code: string, number: number][] = [];

  /** If the party's own list has gone, or has no word left that suits, its language serves. */
  async function handFor(
    { kind, settings, party, fromList }: StoredChallenge,
    caller: { player: string },
  ): Promise<Hand> {
    try {
      return await dealer.handFor(kind, party?.asked ?? settings, caller);
    } catch (error) {
      if (!fromList || !hasCode(error, 'not-found', 'invalid-request')) throw error;
      return dealer.handFor(kind, settings, caller);
    }
  }

  /** False if the party has stopped waiting for it. */
  async function add(
    seen: StoredChallenge,
    wordmaster: string | null,
    word: StoredWord,
  ): Promise<boolean> {
    const stored = await keeper.change(seen.code, (latest) =>
      waitsFor(latest, wordmaster) && latest.words.length === seen.words.length
        ? unrehearsed({ ...latest, words: [...latest.words, word] }, now())
        : latest,
    );
    rehearse(seen.code);
    return stored.words.at(-1) === word;
  }

  /** A clue or a category says which sense is meant, and an own list's word does not leave the site. */
  async function explain(code: string, number: number): Promise<void> {
    const challenge = await keeper.load(code);
    const dealt = challenge?.words[number - 1];
    if (!challenge?.language || !dealt) return;
    const { word, clue, definition } = dealingOf(challenge.kind).wordOf(dealt.deal);
    const isFromCategory = Boolean(challenge.settings.category) && !dealt.wordmasterId;
    if (definition !== null || clue !== null || isFromCategory) return;

    const checks = challenge.fromList
      ? words.listOnly
      : words.askedBy({ player: challenge.maker.id });
    const found = await checkRevealed(word, challenge.language, checks);
    if (found?.definition === undefined) return;
    const meaning = { definition: found.definition, credit: found.credit };
    await keeper.change(code, (latest) => ({
      ...latest,
      words: latest.words.map((one, index) => (index === number - 1 ? { ...one, meaning } : one)),
    }));
  }

  const explaining = startJob("Explaining a party's words", null, logger, async () => {
    await Promise.all(unexplained.splice(0).map(([code, number]) => explain(code, number)));
  });

  return {
    async give(challenge, by, word, address) {
      if (!by || !waitsFor(challenge, by.key)) throw notYourTurn();
      const wordmasterId = by.player.id;
      // Never from an own list, which a wordmaster cannot see.
      const { kind, settings } = challenge;
      const hand = await dealer.handFor(kind, settings, { player: wordmasterId, address });
      const deal = await hand.give(word);
      if (!(await add(challenge, by.key, { deal, wordmasterId }))) throw notYourTurn();
    },
    async draw(challenge) {
      const taken = challenge.words.map(({ deal }) => dealingOf(challenge.kind).wordOf(deal).word);
      const hand = await handFor(challenge, { player: challenge.maker.id });
      await add(challenge, null, { deal: await hand.draw(taken) });
    },
    explain(code, number) {
      unexplained.push([code, number]);
      explaining.wake();
    },
    explaining,
  };
}
