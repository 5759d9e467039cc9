import { dayMs } from '@reverse-hangman/shared/games/daily';
import { record, round, startHistory } from '../testing/history';

test("a start with the clock ahead does not count today's daily, which would give its word away", async () => {
  const today = Date.parse('2026-03-01T13:00:00Z');
  const first = await startHistory(undefined, { now: () => today });
  const game = record({ rounds: [round('clock')] });
  await first.store({ ...game, summary: { ...game.summary, daily: '2026-03-01' } });
  await first.close();

  await (await startHistory(first.settings, { now: () => today + 100 * dayMs })).close();
  const history = await startHistory(first.settings, { now: () => today });
  expect(await history.items('/stats/letters')).toEqual([]);
  await history.close();
});
