import { jest } from '@jest/globals';
import { keepLoaded } from './loaded';

test('a language stays loaded while it is played, and the limit holds for the idle ones', async () => {
  jest.useFakeTimers();
  const [loads, open] = [[], new Set()];
  const judges = keepLoaded((language) => {
    loads.push(language);
    open.add(language);
    return { close: async () => void open.delete(language) };
  }, 5);
  const languages = ['de', 'fr', 'es', 'pl', 'tr', 'uk'];

  for (let minute = 0; minute < 20; minute++) {
    for (const language of languages) judges.use(language);
    jest.advanceTimersByTime(60_000);
  }
  expect(loads).toEqual(languages);

  jest.advanceTimersByTime(3 * 60_000);
  expect([...open]).toEqual(languages.slice(1));
  jest.advanceTimersByTime(7 * 60_000);
  expect(open.size).toBe(0);
  await judges.close();
  jest.useRealTimers();
});
