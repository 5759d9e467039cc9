import type { BackupRuns } from '@reverse-hangman/shared/contracts/backups';
import type { Cron } from 'croner';

/** A server that has just started has other work, and one that runs for a moment needs no backup. */
const catchUpMs = 10 * 60_000;
const retryMs = 60 * 60_000;
const clockDoubtMs = 60_000;

/** When the next backup is due: at its hour, or before that if one was missed or has failed. */
export function dueAt(cron: Cron, runs: BackupRuns, startedAt: number, now: number): number {
  const after = (time: number): number => cron.nextRun(new Date(time))?.getTime() ?? Infinity;
  // A run in the future was noted by a wrong clock, and must not hold up backups until then.
  const [good = 0, failed = 0] = [runs.lastGood, runs.lastFailed]
    .map((run) => (run ? Date.parse(run.at) : 0))
    .map((time) => (time > now + clockDoubtMs ? 0 : time));

  const onTime = after(Math.max(startedAt, good, failed));
  const owed = Math.max(good === 0 ? 0 : after(good), startedAt + catchUpMs, failed + retryMs);
  return Math.min(onTime, owed);
}
