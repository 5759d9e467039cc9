import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { historyServiceSettings, rebuildStatistics } from '@reverse-hangman/history-service';
import { readSettings, type Environment } from '@reverse-hangman/shared/node/settings';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { ProblemError } from '@reverse-hangman/shared/problems';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function rebuildAndReport(environment: Environment): Promise<string> {
  const settings = readSettings(historyServiceSettings, environment);
  const { DATABASE_URL, DATA_DIR } = settings;
  // Opening it would make an empty database, and the command would seem to have worked.
  if (!DATABASE_URL && !existsSync(join(DATA_DIR, 'history.sqlite'))) {
    throw new StartupError(
      `${DATA_DIR} holds no history; set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }

  const start = performance.now();
  const { games, held } = await rebuildStatistics(settings, (done) =>
    showProgress(`Counted ${counted(done, 'game')}…`),
  ).finally(() => showProgress(''));
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const place = DATABASE_URL ? `MySQL at ${new URL(DATABASE_URL).host}` : DATA_DIR;
  return [
    `Rebuilt the statistics from ${counted(games, 'game')} in ${place}, in ${seconds} s.`,
    ...(held > 0 ? [`${counted(held, 'daily challenge')} will count once the day has ended.`] : []),
  ].join('\n');
}

export async function rebuild(environment: Environment): Promise<void> {
  try {
    console.log(await rebuildAndReport(environment));
  } catch (error) {
    const explained = error instanceof StartupError || error instanceof ProblemError;
    console.error(explained ? error.message : error);
    process.exitCode = 1;
  }
}
