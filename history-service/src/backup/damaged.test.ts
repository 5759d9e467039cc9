import { writeFileSync } from 'node:fs';
import { sqliteFile } from '../database/open';
import { openHistoryTarget } from '../service';
import { emptyDatabase, migrations } from '../testing/database';

test('a restore that refuses a damaged history says what moving it away undoes', async () => {
  const settings = { ...(await emptyDatabase()), DATABASE_URL: undefined };
  writeFileSync(sqliteFile(settings), 'no database'.repeat(1000));
  await expect(openHistoryTarget(settings, migrations)).rejects.toThrow(
    /is damaged; move it away, which undoes the bans, new passwords and deletions/,
  );
});
