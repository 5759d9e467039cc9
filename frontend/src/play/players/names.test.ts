import { nameOf } from './names';

const t = (key) => ({ 'profile.anonymous': 'Anonym' })[key];

test.each([
  ['a deleted account', { name: 'Anonymous', guest: true }, 'Anonym'],
  ['an account of that name', { name: 'Anonymous', guest: false }, 'Anonymous'],
  ['a guest', { name: 'Ann', guest: true }, 'Ann'],
])('the name of %s, in German', (_, player, shown) => {
  expect(nameOf(t, player)).toBe(shown);
});
