import { watchFile } from './sqlite-faults';

const failure = (code) => Object.assign(new Error('failed'), { code });
const succeed = () => Promise.resolve();

test('a refused write counts until a large one succeeds, and damage for good', async () => {
  const watch = watchFile('package.json');
  watch.note(failure('SQLITE_CONSTRAINT'));
  await watch.check(() => Promise.reject(new Error('not to be asked')));

  watch.note(failure('SQLITE_FULL'));
  await expect(watch.check(() => Promise.reject(failure('SQLITE_FULL')))).rejects.toThrow(
    /cannot write/,
  );
  await watch.check(succeed);
  expect(watch.fault()).toBeNull();

  for (const code of ['SQLITE_CORRUPT', 'SQLITE_FULL']) watch.note(failure(code));
  await expect(watch.check(succeed)).rejects.toThrow(/is damaged/);
});
