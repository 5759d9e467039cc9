// What follows on a challenge's closing or deletion. Each step is noted in the challenge until it is
// done, and is safe to repeat, so that any replica can take it up after a crash.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { hasCode } from '../has-code';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { closed, deleted, type StoredChallenge } from './challenge';
import { entrantLists, type Entrant } from './entrant';
import type { ChallengeKeeper } from './keeper';
import type { Tellers } from './notices';
import { isOpen } from './pace';
import type { Play } from './play';
import { unrehearsed } from './rehearsals';
import type { Tables } from './tables';

export interface Upkeep {
  /** Does all that is due for one challenge. */
  tend(code: string): Promise<void>;
  tendDue(): Promise<void>;
  remove(challenge: StoredChallenge): Promise<void>;
}

interface UpkeepParts {
  challenges: Collection<StoredChallenge>;
  keeper: ChallengeKeeper;
  tables: Tables;
  play: Play;
  tell: Tellers;
  rehearse: (code: string) => void;
  now: () => number;
}

const unplayedKeptMs = 30 * dayMs;

/** Outlasts the `Idempotency-Key` that the code follows from, so that no code is used twice. */
const codeKeptMs = 2 * dayMs;

const entrantsAtOnce = 20;

export function createUpkeep(parts: UpkeepParts): Upkeep {
  const { challenges, keeper, tables, play, tell, rehearse, now } = parts;
  const inOrder = oneAtATime();

  /** Their last board may be over, and yet sealed. */
  async function endBoardOf(entrant: Entrant): Promise<void> {
    if (entrant.begun > 0) await play.end(entrant, entrant.begun);
  }

  async function endBoards({ code, closesAt, task, takenDown }: StoredChallenge): Promise<void> {
    async function end(entrant: Entrant): Promise<void> {
      if (takenDown) await play.dropClues(entrant);
      await endBoardOf(entrant);
    }
    for await (const batch of tables.batchesOf(entrantLists.in(code))) {
      if ((await keeper.load(code))?.status !== 'closed') return;
      while (batch.length > 0) await Promise.all(batch.splice(0, entrantsAtOnce).map(end));
    }
    const next = { name: 'drop-if-unplayed', at: closesAt + unplayedKeptMs } as const;
    await keeper.change(code, (latest) =>
      latest.task?.at === task?.at ? { ...latest, task: next } : latest,
    );
  }

  async function clear(code: string): Promise<void> {
    for (;;) {
      const batch = await tables.list(entrantLists.in(code), { skip: 0, take: entrantsAtOnce });
      if (batch.length === 0) return tables.forget(code);
      await Promise.all(batch.map(endBoardOf));
      await Promise.all(batch.map((entrant) => tables.drop(entrant)));
      await nextTurn();
    }
  }

  /** The second clearing finds whoever was just entering during the first. */
  async function tendDeleted(left: StoredChallenge): Promise<void> {
    await clear(left.code);
    const at = now() + codeKeptMs;
    const task = { name: 'forget', at } as const;
    if (left.task?.name === 'forget') await challenges.remove(left);
    else await challenges.save({ ...left, version: left.version + 1, task, wakeAt: at });
  }

  const dropIfUnplayed = (code: string): Promise<unknown> =>
    keeper.change(code, async (latest) => {
      if (latest.task?.name !== 'drop-if-unplayed') return latest;
      if ((await tables.roster(code)).rows.length > 0) return { ...latest, task: null };
      return deleted(latest, now());
    });

  async function tend(code: string): Promise<void> {
    const challenge = await challenges.load(code);
    if (!challenge || challenge.wakeAt === null || challenge.wakeAt > now()) return;
    const isOverdue = (one: StoredChallenge): boolean =>
      one.status === 'open' && !isOpen(one, now());
    const task = challenge.task && challenge.task.at <= now() ? challenge.task.name : null;

    if (challenge.deleted) await tendDeleted(challenge);
    else if (isOverdue(challenge))
      await keeper.change(code, (latest) => (isOverdue(latest) ? closed(latest, now()) : latest));
    else if (task === 'end-boards') await endBoards(challenge);
    else if (task === 'drop-if-unplayed') await dropIfUnplayed(code);
    else {
      await keeper.change(code, (latest) => unrehearsed(latest, now()));
      rehearse(code);
    }
    await tend(code);
  }

  /** A challenge that is deleted meanwhile is due again. */
  const tendInOrder: Upkeep['tend'] = (code) =>
    inOrder(code, () => tend(code)).catch((error: unknown) => {
      if (!hasCode(error, 'not-found')) throw error;
    });

  return {
    tend: tendInOrder,
    async tendDue() {
      const failures: unknown[] = [];
      for (const code of await challenges.due(now())) {
        await tendInOrder(code).catch((error: unknown) => failures.push(error));
        await nextTurn();
      }
      if (failures.length > 0) throw failures[0];
    },
    async remove(challenge) {
      await tell.withdraw(challenge);
      await keeper.change(challenge.code, (latest) => deleted(latest, now()));
      await tendInOrder(challenge.code);
    },
  };
}
