import { inBatches } from './word-service';

test('items that come together are asked about together, and each gets its own answer', async () => {
  const asked = [];
  const double = inBatches(2, async (numbers) => {
    asked.push(numbers);
    return numbers.map((number) => 2 * number);
  });
  expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6]);
  expect(await double(4)).toBe(8);
  expect(asked).toEqual([[1, 2], [3], [4]]);
});

test('a batch that fails takes no other with it', async () => {
  const echo = inBatches(1, async (words) => {
    if (words.includes('bad')) throw new Error('refused');
    return words;
  });
  const outcomes = await Promise.allSettled(['bad', 'good'].map(echo));
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual(['refused', 'good']);
  expect(await echo('later')).toBe('later');
});
