import { readSettings } from '@reverse-hangman/shared/node/settings';
import { historyServiceSettings } from './settings';

const read = (DATABASE_URL) => readSettings(historyServiceSettings, { DATABASE_URL }).DATABASE_URL;
const address = 'mysql://ada:hunter2@db:3306/games';

test.each(['', '?ssl=true', '?ssl=false'])('DATABASE_URL may end in "%s"', (options) => {
  expect(read(address + options)).toBe(address + options);
});

test.each(['?ssl=1', '?ssl-mode=REQUIRED', '?sslaccept=strict'])(
  '%s is refused, as it would not turn TLS on',
  (options) => {
    expect(() => read(address + options)).toThrow(/^DATABASE_URL takes no option but \?ssl=true/);
  },
);

test('what is no address at all gets one reason', () => {
  expect(() => read('games')).toThrow(/^DATABASE_URL must look like [^;]*$/);
});
