import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { accountCalls } from '../accounts/testing/calls';
import { newAdmin } from '../admin/testing/admins';
import { openDatabase } from '../database/open';
import { rebuildStatistics } from '../service';
import { migrations } from '../testing/database';
import { startHistory } from '../testing/history';
import { boardSeason, season } from '../testing/season';

test("taking a bot's games out in the background leaves the totals that a rebuild gives", async () => {
  const history = await startHistory(undefined, { now: () => Date.parse('2026-03-02T01:00Z') });
  const database = await openDatabase(history.settings, migrations, { isCommand: true });
  const { send, signUp, guestToken } = accountCalls(() => history);
  async function totals() {
    const rows = [];
    for (const table of ['dayTotal', 'wordTotal', 'playTotal', 'dailyResult'])
      rows.push(...(await database[table].findMany()).map((row) => Object.values(row).join()));
    return rows.sort();
  }

  try {
    const { token } = await newAdmin(history);
    await signUp('Ben', await guestToken('ben'));
    await history.store([...season(4, 200), ...boardSeason(4, 200)]);
    const before = await totals();
    await send('put', '/admin/accounts/ben/bot', token).expect(200);
    await eventually(async () =>
      expect((await send('get', '/admin/accounts/ben', token)).body.recounting).toBe(false),
    );

    const after = await totals();
    expect(after.length).toBeLessThan(before.length);
    await rebuildStatistics(history.settings, () => undefined, migrations);
    expect(after).toEqual(await totals());
  } finally {
    await Promise.all([history.close(), database.$disconnect()]);
  }
});
