import { isLoopback } from './loopback';

test.each([
  ['localhost:3000', true],
  ['127.0.0.1', true],
  ['[::1]:3000', true],
  ['192.168.1.20:3000', false],
  ['localhost.example.com', false],
])('a link to %s stays on this device: %s', (host, stays) => {
  expect(isLoopback(`http://${host}/rooms/CDF347`)).toBe(stays);
});
