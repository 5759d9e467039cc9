import { hashPassword, matchesPassword } from './passwords';
import { testKit } from './testing/kit';

test('a crowd of hashes keeps neither a token nor another caller waiting for all of it', async () => {
  const hash = await hashPassword('correct horse');
  const order = [];
  const crowd = Array.from({ length: 8 }, () =>
    hashPassword('a long password', 'class').then(() => order.push('class')),
  );
  await new Promise(setImmediate);
  await Promise.all([
    ...crowd,
    testKit()
      .tokens.forPlayer({ id: 'cat', name: 'Cat', guest: true })
      .then(() => order.push('token')),
    matchesPassword('correct horse', hash, 'other').then(() => order.push('other')),
  ]);
  expect(order[0]).toBe('token');
  expect(order.indexOf('other')).toBeLessThan(6);
});
