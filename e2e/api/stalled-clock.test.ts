import Database from 'libsql';
import { ada, ben, engineForTests } from '../testing/engine';
import { word } from '../testing/players';

const site = await engineForTests();

test('a clock that runs out while nothing can be stored starts afresh', async () => {
  await site.sitDown('reverse-hangman', [[ada], [ben]], { settings: { moveSeconds: 30 } });
  await site.play(ada, word('clock'));

  const other = new Database(site.file);
  other.exec('BEGIN IMMEDIATE');
  await site.wait(30);
  other.close();

  await site.engine.timers.tick();
  await site.engine.timers.settled();
  const { version, deadline } = await site.game();
  expect([version, Date.parse(deadline) - site.time]).toEqual([1, 30_000]);
});
