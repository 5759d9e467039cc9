import { historyServiceSettings, rebuildStatistics } from '@reverse-hangman/history-service';
import { readSettings, type Environment } from '@reverse-hangman/shared/node/settings';
import { counted, historyPlace, requireHistory, showProgress } from '../command';

export async function rebuild(environment: Environment): Promise<void> {
  const settings = readSettings(historyServiceSettings, environment);
  requireHistory(settings);

  const start = performance.now();
  const { games, held } = await rebuildStatistics(settings, (done) =>
    showProgress(`Counted ${counted(done, 'game')}…`),
  );
  showProgress('');
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(
    `Rebuilt the statistics from ${counted(games, 'game')} in ${historyPlace(settings)}, in ${seconds} s.`,
  );
  if (held > 0)
    console.log(`${counted(held, 'game')} of open challenges will count once those have closed.`);
}
