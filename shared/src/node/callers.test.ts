import { addressOf } from './callers';

test.each([
  ['2001:db8:0:1::1', '2001:db8:0:2::9', true],
  ['2001:db8:0:1::1', '2001:db8:1:1::1', false],
  ['::ffff:192.0.2.1', '192.0.2.1', true],
  ['192.0.2.1', '192.0.2.2', false],
])('%s and %s have one share: %s', (one, other, isOne) => {
  expect(addressOf({ ip: one }) === addressOf({ ip: other })).toBe(isOne);
});
