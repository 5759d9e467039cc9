import { resolve } from 'node:path';
import { hunspellJudges } from './thread';

test('a closed language leaves the others in the thread, and can be loaded again', async () => {
  const start = hunspellJudges(resolve('dist/spelling-worker.js'));
  const open = (language) => start({ folder: resolve('dist/dictionaries', language), language });
  const spelling = async (judge, word) => (await judge.find(word, word))?.spellings[0];

  const [german, spanish] = [open('de'), open('es')];
  expect(await spelling(german, 'häuser')).toBe('Häuser');
  const asked = spelling(spanish, 'bebimos');
  await spanish.close();
  expect(await asked).toBe('bebimos');
  expect(await spelling(german, 'bebimos')).toBeUndefined();
  expect(await spelling(german, 'bäume')).toBe('Bäume');
  await german.close();

  const again = open('es');
  expect(await spelling(again, 'bebimos')).toBe('bebimos');
  await again.close();
});
