// Tells history whether a challenge is open, which decides whether its boards are in the statistics.
// A reminder is stored before each such change, so that no crash or outage leaves history behind.
import { randomUUID } from 'node:crypto';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { ChallengeNews } from '@reverse-hangman/shared/routes/history-internal';
import { collectionIn, type Documents, type Schema, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

interface Reminder extends Versioned {
  id: string;
  code: string;
}

const schema: Schema<Reminder> = { name: 'reminders', idOf: ({ id }) => id };

/** By then, a change that has not been stored never will be. */
const changeMs = 30_000;

/** Nothing comes after it. */
const deleted: ChallengeNews = { version: 2 ** 31 - 1, open: false };

interface Parts {
  documents: Documents;
  /** As it is stored now, or null if it has been deleted. */
  standingOf: (code: string) => Promise<ChallengeNews | null>;
  tell: (code: string, news: ChallengeNews) => Promise<void>;
  now: () => number;
  logger: Logger;
}

export interface HistoryNews {
  /** For every write that closes, reopens, takes down or deletes a challenge. */
  around: <Result>(code: string, change: () => Promise<Result>) => Promise<Result>;
  job: Job;
}

export function startHistoryNews({ documents, standingOf, tell, now, logger }: Parts): HistoryNews {
  const reminders = collectionIn(documents, schema);

  const job = startJob('Telling history of challenges', 1000, logger, async () => {
    for (const id of await reminders.due(now())) {
      const reminder = await reminders.load(id);
      if (!reminder) continue;
      await tell(reminder.code, (await standingOf(reminder.code)) ?? deleted);
      await reminders.remove(reminder);
    }
  });

  return {
    job,
    async around(code, change) {
      const id = randomUUID();
      const reminder = { format: storedFormat, version: 0, wakeAt: now() + changeMs, id, code };
      await reminders.save(reminder);
      const result = await change();
      await reminders.save({ ...reminder, version: 1, wakeAt: now() });
      job.wake();
      return result;
    },
  };
}
