import { pick, seededRandom } from '../../random';
import { safestPlan } from './search';

const letters = [...'abcdef'];

/** Tries every letter at every turn. */
function lossAfter(suspects, letter, unused, lives) {
  const groups = new Map();
  for (const suspect of suspects) {
    const shown = suspect.letters.replace(new RegExp(`[^${letter}]`, 'g'), '_');
    groups.set(shown, [...(groups.get(shown) ?? []), suspect]);
  }
  const rest = unused.filter((other) => other !== letter);
  return [...groups].reduce(
    (sum, [shown, group]) => sum + leastLoss(group, rest, lives - !shown.includes(letter)),
    0,
  );
}

function leastLoss(suspects, unused, lives) {
  if (lives === 0) return suspects.reduce((sum, { weight }) => sum + weight, 0);
  if (suspects.length === 1) return 0;
  return Math.min(...unused.map((letter) => lossAfter(suspects, letter, unused, lives)));
}

function suspectsFor(seed) {
  const random = seededRandom(seed);
  const word = () => pick(letters, random) + pick(letters, random);
  return [...new Set(Array.from({ length: 20 }, word))].map((one) => ({
    letters: one,
    weight: pick([1, 2, 9], random),
  }));
}

test('with effort enough, the search finds what trying everything does', () => {
  for (let seed = 0; seed < 20; seed++) {
    const suspects = suspectsFor(seed);
    const lives = 1 + (seed % 3);
    const least = leastLoss(suspects, letters, lives);
    const { letter, loss } = safestPlan(suspects, letters, lives, Infinity);
    expect([loss, lossAfter(suspects, letter, letters, lives)]).toEqual([least, least]);
  }
});

test('cut short, it takes the likeliest letter', () => {
  const suspects = ['ab', 'cb', 'db', 'ef'].map((one) => ({ letters: one, weight: 1 }));
  expect(safestPlan(suspects, letters, 1, 0).letter).toBe('b');
});
