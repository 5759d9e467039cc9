import { elapsedSince } from './elapsed';

const beganAt = '2025-03-30T00:59:00Z';
const after = (seconds) => Date.parse(beganAt) + seconds * 1000;

test.each([
  ['the server is believed over the device', after(90), after(-3600), 90_000],
  ['a server that is a little behind gives 0', after(-1), undefined, 0],
  ['without the server, a likely device will do', undefined, after(90), 90_000],
  ['a device in the past gives nothing', undefined, after(-60), null],
  ['a device years ahead gives nothing', undefined, after(1e8), null],
])('%s', (_story, server, device, elapsed) => {
  expect(elapsedSince(beganAt, { server, device })).toBe(elapsed);
});
