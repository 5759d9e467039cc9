import { readSettings, requireMatchingPaths, serverSettings } from './settings';

const start = (PUBLIC_URL, BASE_PATH) =>
  requireMatchingPaths(readSettings(serverSettings, { PUBLIC_URL, BASE_PATH }));

test.each([
  ['', '/games/'],
  ['https://example.org', ''],
  ['https://example.org/games', '/games/'],
  ['https://example.org:8443/games/', '/games'],
])('PUBLIC_URL=%s goes with BASE_PATH=%s', (address, path) => {
  expect(() => start(address, path)).not.toThrow();
});

test.each([
  ['https://example.org', '/games/', 'https://example.org/games/'],
  ['https://example.org/games/', '', 'https://example.org/'],
  ['https://example.org/?from=mail', '', 'https://example.org/'],
])('PUBLIC_URL=%s does not go with BASE_PATH=%s', (address, path, advice) => {
  expect(() => start(address, path)).toThrow(`set it to ${advice},`);
});
