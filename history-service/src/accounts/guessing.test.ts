import { scryptSync } from 'node:crypto';
import { countersInMemory } from '@reverse-hangman/shared/node/counters';
import { limitGuessing } from './guessing';

const key = scryptSync('right', 'salt', 32, { N: 2, r: 1, p: 1 }).toString('base64url');
const account = { id: 'ada', passwordHash: `scrypt$2$1$1$salt$${key}` };

test.each([
  ['browser', true],
  ['address', 'rate-limited'],
])('after ten tries from each of ten, the next %s gets %s', async (kind, expected) => {
  const tryPassword = limitGuessing(countersInMemory());
  for (let nth = 0; nth < 100; nth++)
    await tryPassword(account, 'wrong', { kind, id: `${nth % 10}` });
  const answer = tryPassword(account, 'right', { kind, id: 'home' });
  expect(await answer.catch(({ code }) => code)).toBe(expected);
});
