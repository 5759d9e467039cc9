import { turnFor } from './turns';

test('an address with much to do holds up another for one turn', async () => {
  const served = [];
  const ask = (ip) => turnFor({ ip }).then(() => served.push(ip));
  await Promise.all([...Array(20).fill('greedy'), 'modest'].map(ask));
  expect(served.indexOf('modest')).toBe(1);
});
