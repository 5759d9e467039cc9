import { whereabouts } from './whereabouts';

const own = [
  { address: '127.0.0.1', family: 'IPv4', internal: true },
  { address: '192.0.2.7', family: 'IPv4', internal: false },
  { address: 'fe80::1', family: 'IPv6', internal: false },
];
const told = (settings, listening = 'http://localhost:3000') =>
  whereabouts(
    { HOST: '127.0.0.1', BASE_PATH: '/', DATA_DIR: '/data', ...settings },
    listening,
    own,
  );

test.each([
  [{}, 'Only this machine can open it. HOST=0.0.0.0 lets other devices in.'],
  [{ HOST: '0.0.0.0', BASE_PATH: '/games/' }, 'Other devices: http://192.0.2.7:3000/games/'],
  [{ PUBLIC_URL: 'https://example.org' }, 'It listens on 127.0.0.1, port 3000.'],
])('%j: %s', (settings, line) => {
  expect(told(settings)).toEqual([line, 'Its data is in /data.']);
});

test('the usual port is left out', () => {
  expect(told({ HOST: '::' }, 'http://localhost:80')[0]).toBe('Other devices: http://192.0.2.7/');
});

test('a database is named without its password', () => {
  const DATABASE_URL = 'mysql://ada:hunter2@db:3306/games';
  expect(told({ DATABASE_URL }).at(-1)).toBe('Its data is in MySQL at db:3306 and /data.');
});
