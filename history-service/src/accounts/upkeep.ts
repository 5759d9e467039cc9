import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { doubtClock } from '@reverse-hangman/shared/node/clock-doubt';
import { followRevocations } from '@reverse-hangman/shared/node/revocations';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { tokenLifetimeMs } from '@reverse-hangman/shared/node/tokens';
import type { Archive } from '../games/archive';
import { bringAccountsBack } from './bringing-back';
import { fillLooks } from './names';
import { dropOldRevocations, listEndedTokens } from './revocations';
import { finishErasure, finishSuccession } from './succession';

/** Comes before any use of the accounts. It has work only after a restore or an upgrade. */
export async function prepareAccounts(archive: Archive): Promise<void> {
  await bringAccountsBack(archive);
  await fillLooks(archive);
}

const successionsAtOnce = 200;

/** The newest first, so that a long backlog keeps nobody waiting who has just signed up. */
async function finishSuccessions(archive: Archive, stopping: AbortSignal): Promise<void> {
  const due = await archive.database.succession.findMany({
    where: { done: false },
    orderBy: { at: 'desc' },
    take: successionsAtOnce,
  });
  for (const { playerId } of due) if (!stopping.aborted) await finishSuccession(archive, playerId);
}

export async function startAccountUpkeep(
  archive: Archive,
  { tokens, logger, redis }: Kit,
  dataDir: string,
): Promise<Job[]> {
  const { database } = archive;
  const safeTime = doubtClock({ redis, dataDir }, 'revocations', tokenLifetimeMs);
  await prepareAccounts(archive);
  const fetchRevocations = followRevocations((since) => listEndedTokens(database, since), tokens);
  await fetchRevocations();

  return [
    startJob('Fetching ended sessions', 2000, logger, fetchRevocations),
    startJob('Giving games to accounts', 2000, logger, (stopping) =>
      finishSuccessions(archive, stopping),
    ),
    startJob('Clearing up after accounts', 600_000, logger, async () => {
      for (const { playerId } of await database.erasure.findMany({ where: { done: false } }))
        await finishErasure(archive, playerId);
      await dropOldRevocations(database, await safeTime());
    }),
  ];
}
