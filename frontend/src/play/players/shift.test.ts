import { shiftOf } from './shift';

test('a change adds up as it is shown', () => {
  expect(shiftOf({ before: 1500.4, rating: 1510.6 })).toEqual({
    before: 1500,
    after: 1511,
    difference: 11,
  });
});
