import { parseLexicon } from './lexicon';

test('of a huge list, the computer learns a share, and every common word', () => {
  const wordFor = (number) =>
    `wxyz${number
      .toString(20)
      .padStart(4, '0')
      .replace(/\d/g, (digit) => 'klmnopqrst'[digit])}`;
  const lines = Array.from(
    { length: 130_000 },
    (_line, nth) => `${wordFor(nth)}\t${nth % 1000 === 7 ? 0 : 3}\t1`,
  );
  const lexicon = parseLexicon(lines.join('\n'));
  const known = lexicon.withLength(8);

  expect([lexicon.pickable.length, known.length]).toEqual([18_683, 43_420]);
  for (const entries of [lexicon.pickable, known])
    expect(entries.filter(({ rarity }) => rarity === 0)).toHaveLength(130);
});

test('a sample is spread over the list, and of a short list it is all', () => {
  const words = [...'abcdefghij'].map((letter) => letter.repeat(4));
  const lexicon = parseLexicon(words.map((word) => `${word}\t0\t1`).join('\n'));
  const sample = (count) => lexicon.sample(count).map(({ letters }) => letters);

  expect(sample(3)).toEqual(['aaaa', 'eeee', 'hhhh']);
  expect(sample(1000)).toEqual(words);
});
