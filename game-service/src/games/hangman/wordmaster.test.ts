import { seededRandom } from '../random';
import { chooseWord } from './game';
import { lexiconOf } from './testing/table';

test.each([
  [['ox', 'cat', 'clock', 'New Zealand'], [], ['New Zealand', 'clock']],
  [['cat', 'clock', 'watch'], ['clock'], ['watch']],
  [['a', 'cat', 'clock'], ['clock'], ['cat']],
  [['a', 'cat', 'clock'], ['clock', 'cat'], ['clock']],
])('of %j, after %j, the computer picks %j', (words, recentWords, picked) => {
  const lexicon = lexiconOf(words, ['zymurgy']);
  const computer = { random: seededRandom(1), lexicon: () => lexicon, recentWords };
  expect(new Set(Array.from({ length: 20 }, () => chooseWord(computer)))).toEqual(new Set(picked));
});
