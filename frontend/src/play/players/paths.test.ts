import { nextIn, signInPath } from './paths';

test.each([
  ['/ranked', '/ranked'],
  ['/rooms/CDF347', '/rooms/CDF347'],
  ['/ranked?kind=ghost', '/ranked?kind=ghost'],
  ['/', '/'],
  ['/sign-up', '/account'],
  ['//example.com', '/account'],
  ['/\\example.com', '/account'],
  ['https://example.com', '/account'],
  ['', '/account'],
])('signing in from "%s" leads to %s', (from, to) => {
  expect(nextIn(new URLSearchParams(signInPath(from).split('?')[1]))).toBe(to);
});
