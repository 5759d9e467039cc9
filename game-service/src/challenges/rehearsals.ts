// The computer plays each word in the background, so that players can see how they did beside it.
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { nullOn } from '@reverse-hangman/shared/problems';
import { hasCode } from '../has-code';
import type { StoredChallenge, StoredWord } from './challenge';
import type { Dealer } from './dealer';
import type { ChallengeKeeper } from './keeper';

/** Then the next challenge has its turn, so that one word never waits for somebody's hundred. */
const wordsPerTurn = 5;

/** For when a replica has died or the workers have failed. */
const retryMs = 60_000;

/** Notes when to try again, if the computer has words left to play. */
export function unrehearsed(challenge: StoredChallenge, now: number): StoredChallenge {
  const isLeft =
    challenge.language !== null && challenge.words.some(({ computer }) => computer === undefined);
  return { ...challenge, rehearseAt: isLeft ? now + retryMs : null };
}

interface RehearsalParts {
  keeper: ChallengeKeeper;
  dealer: Dealer;
  now: () => number;
  logger: Logger;
}

export function startRehearsals({ keeper, dealer, now, logger }: RehearsalParts): {
  rehearse: (code: string) => void;
  job: Job;
} {
  const waiting = new Set<string>();

  async function takeTurn(code: string, stopping: AbortSignal): Promise<void> {
    const challenge = await keeper.load(code);
    if (!challenge || challenge.language === null) return;
    const { kind, settings } = challenge;
    const scores = new Map<number, StoredWord['computer']>();
    for (const [index, { deal, computer }] of challenge.words.entries()) {
      if (computer !== undefined || scores.size === wordsPerTurn || stopping.aborted) continue;
      const score = await dealer
        .rehearse(kind, settings, deal, 'the rehearsals')
        // The language has no word list on this server.
        .catch(nullOn('not-found'));
      scores.set(index, score);
    }
    if (scores.size === 0) return;
    const { rehearseAt } = await keeper.change(code, (latest) => {
      const words = latest.words.map((word, index) =>
        word.computer === undefined ? { ...word, computer: scores.get(index) } : word,
      );
      return unrehearsed({ ...latest, words }, now());
    });
    if (rehearseAt !== null) waiting.add(code);
  }

  const job = startJob("Playing the challenges' words", null, logger, async (stopping) => {
    const failures: unknown[] = [];
    for (const code of waiting) {
      if (stopping.aborted) return;
      waiting.delete(code);
      await takeTurn(code, stopping).catch((error: unknown) => {
        if (!hasCode(error, 'not-found')) failures.push(error);
      });
    }
    if (failures.length > 0) throw failures[0];
  });

  return {
    rehearse(code) {
      waiting.add(code);
      job.wake();
    },
    job,
  };
}
